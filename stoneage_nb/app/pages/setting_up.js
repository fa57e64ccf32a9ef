import { draw as drawForm } from "../../ui/setup/form.js";
import { h } from "../../ui/web/dom.js";

const FOR_A_CLASS = { seats: "Who sits at each table?", person: "A pupil", noNames: true, noSeed: true, noSaves: true };
const WORDS = {
  play: { lead: "Play against bots, or pass this device around." },
  room: {
    lead: "Everybody plays on their own phone or laptop. Next you get a code to show them.",
    title: "Choose a game for your room",
    start: "Open the room",
    person: "A person, on their own device",
    noNames: true,
  },
  class: {
    lead: "Next you get one code for the whole class. Pupils are mixed over tables, and bots fill the seats left over.",
    title: "Choose a game for your class",
    start: "Open the class",
    ...FOR_A_CLASS,
  },
  round: { lead: "The games under way go on until you start the next round.", title: "The next round", start: "Use this game", ...FOR_A_CLASS },
};

export function formPage(s, purpose, back) {
  const words = { back: "Back", ...WORDS[purpose] };
  return h("div.form-page", h("h1.unseen", "Set up a game"), h("p.soft", words.lead), drawForm(s, back, words));
}
