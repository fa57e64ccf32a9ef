// A lesson, lab or tutorial chapter in a class: on a pupil's page, and on the teacher's.
import { draw as drawBlocks } from "../../teach/classroom/classroom.js";
import { draw as drawTutorial } from "../../teach/tutorials/tutorial.js";
import { motif } from "../../ui/web/cards.js";
import { h } from "../../ui/web/dom.js";
import { _ } from "../../ui/web/messages.js";
import "./activity.css";

/** @typedef {{frame: {blocks?: unknown[]}, part: (name: string, draw: (part: Screen) => unknown) => unknown}} Screen */

/** @param {Screen} s */
export const assigned = (s) =>
  s.part("activity", (part) => (part.frame.blocks ? drawBlocks(part) : drawTutorial(part)));

/** @param {Screen} s */
export const activityBoard = (s) => h("div.activity-board", s.part("activities", drawBlocks));

/**
 * The content is only hidden, so that half a sentence is still there afterwards.
 * @param {boolean} paused
 * @param {unknown} content
 */
export const pausable = (paused, content) => [
  h("div.pausable", { inert: paused }, content),
  paused &&
    h(
      "div.paused",
      { role: "alert" },
      motif("hand"),
      h("h1", _("Eyes up!")),
      h("p", _("Your teacher has paused the class.")),
    ),
];
