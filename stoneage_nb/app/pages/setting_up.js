import { draw as drawForm } from "../../ui/setup/form.js";
import { h } from "../../ui/web/dom.js";
import { _, pgettext } from "../../ui/web/messages.js";

const forAClass = () => ({ seats: _("Who sits at each table?"), person: _("A pupil"), noNames: true, noSeed: true, noSaves: true });
const wordsByPurpose = () => ({
  play: { lead: _("Play against bots, or pass this device around.") },
  room: {
    lead: _("Everybody plays on their own phone or laptop. Next you get a code to show them."),
    title: _("Choose a game for your room"),
    start: _("Open the room"),
    person: _("A person, on their own device"),
    noNames: true,
  },
  class: {
    lead: _("Next you get one code for the whole class. Pupils are mixed over tables, and bots fill the seats left over."),
    title: _("Choose a game for your class"),
    start: _("Open the class"),
    ...forAClass(),
  },
  round: { lead: _("The games under way go on until you start the next round."), title: _("The next round"), start: _("Use this game"), ...forAClass() },
});

export function formPage(s, purpose, back) {
  const words = { back: pgettext("go back", "Back"), ...wordsByPurpose()[purpose] };
  return h("div.form-page", h("h1.unseen", _("Set up a game")), h("p.soft", words.lead), drawForm(s, back, words));
}
