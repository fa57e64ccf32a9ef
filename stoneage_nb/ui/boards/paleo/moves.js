// Finds the action that a piece stands for. Every id is verb:seat:arguments.

export const CAMP = -1;

export const pending = (t) => (t.view.outcome ? undefined : t.view.steps.at(-1));
export const lyingWith = ({ view }, group) => (group === CAMP ? [...view.waiting, ...view.missions] : [...view.players[group].people, ...view.players[group].kept]);
export const isOwn = (t, seat) => t.seats.includes(seat);
export const isPointed = (t, id) => t.pointed.includes(id);

const rest = (action) => action.args.slice(1).join(":");

// Any group that takes part may decide a joint step, so one piece stands for all their actions.
export function joint(t, verbs, ...args) {
  const same = t.actions.filter((action) => [verbs].flat().includes(action.verb) && rest(action) === args.join(":"));
  for (const { id } of same) t.offered.add(id);
  const pointed = same.filter((action) => isPointed(t, action.id));
  return (pointed[0] ?? same[0])?.id;
}

// One action for each different choice with these verbs.
export function choices(t, verbs) {
  const wanted = t.actions.filter((action) => verbs.includes(action.verb));
  return [...new Set(wanted.map((action) => joint(t, action.verb, ...action.args.slice(1))))].map(t.action);
}

// The attributes of a button that plays `id`, or without one tells what the piece is.
export function playOr(t, id, label, why, more) {
  if (id) return t.click(id, label);
  return { type: "button", tabindex: -1, "aria-label": label, onclick: () => t.say(why, more) };
}
