/** The screen of one puzzle. */

import { IDS, book, clockText, ruleText, say } from "./book.js";
import { keyHelp, keypad, openHelp, toolbar } from "./controls.js";
import { dailies, dateText, recordWin } from "./daily.js";
import { button, html, icon, setText } from "./dom.js";
import { boardKey, commandKey, describeCursor } from "./keyboard.js";
import { paint } from "./painter.js";
import { Play } from "./play.js";
import { listenToPointer } from "./pointer.js";
import { progressOf, saveProgress } from "./store.js";
import { Timer } from "./timer.js";
import { levelDots, nextUnsolved, shareButton } from "./widgets.js";

/** @import {Daily} from "./daily.js" */
/** @import {View} from "./types.js" */

/** @implements {View} */
export class PlayView {
  /**
   * @param {string} id
   * @param {Daily} [daily]
   */
  constructor(id, daily) {
    this.id = id;
    this.daily = daily;
    this.key = daily?.key ?? id;
    const saved = progressOf(this.key);
    const play = (this.play = new Play(book.puzzles[id], saved.marks));
    play.hints = saved.hints;
    this.won = play.solved;
    this.timer = new Timer(saved.seconds);
    this.number = play.puzzle.number ?? IDS.indexOf(id) + 1;
    const name = daily ? dateText(daily.day) : say("web.puzzle", { number: this.number });
    this.title = `${name} · ${book.title}`;

    const { picture, repaint } = paint(play);
    this.focus = picture;
    this.repaint = repaint;
    if (document.querySelector("a:focus-visible")) picture.classList.add("keyed");
    picture.setAttribute("role", "application");
    picture.setAttribute("tabindex", "0");
    picture.setAttribute("aria-describedby", "note keys");
    picture.ariaLabel = say("web.board", { rows: play.puzzle.rows, columns: play.puzzle.cols });

    const acting = (/** @type {() => void} */ move) => () => {
      move();
      this.changed(true);
    };
    this.controls = [...(play.written ? [keypad(play, acting)] : []), toolbar(play, acting)];
    this.clock = html("span", { class: "clock", role: "timer", "aria-label": say("web.time") });
    this.note = html("p", { id: "note", role: "status" });
    this.spoken = html("p", { class: "unseen", id: "cursor", "aria-live": "polite" });
    this.ending = html("div", { class: "ending" });
    const controls = html("div", { class: "controls" }, ...this.controls.map((c) => c.element));
    this.element = html(
      "main",
      { class: "play" },
      this.header(),
      html("div", { class: "stage" }, picture),
      html("footer", {}, this.note, html("div", { class: "deck" }, controls, this.ending)),
      this.spoken,
      html("p", { id: "keys", hidden: "" }, keyHelp(play).join(" ")),
    );

    this.listening = new AbortController();
    this.listen(this.listening.signal);
    this.show();
    if (this.won) this.showEnding();
  }

  header() {
    const { level, kind } = this.play.puzzle;
    const section = book.sections.find(({ ids }) => ids.includes(this.id))?.title;
    const back = html("a", { class: "round", href: "#", "aria-label": say("web.contents") });
    back.append(icon("back"));
    const helpLabel = { class: "round", "aria-label": say("web.help") };
    const help = button(helpLabel, () => openHelp(this.play), icon("help"));
    const heading = this.daily
      ? html("h1", { class: "long" }, say("web.daily"))
      : html("h1", {}, `${this.number}`);
    const about = html(
      "p",
      { class: "about" },
      html("span", {}, (!this.daily && section) || say(`kind.${kind}.name`)),
      levelDots(level),
      html("span", { class: "unseen" }, level ? say(`level.${level}`) : ""),
    );
    const bar = html("nav", {}, back, this.clock, help);
    return html("header", {}, bar, html("div", { class: "heading" }, heading, about));
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    const { play, focus: picture } = this;
    listenToPointer(picture, play, (finished) => this.changed(finished));
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Tab") picture.classList.add("keyed");
      if (play.solved || document.querySelector("dialog")) return;
      // Space and Enter belong to whichever button has the focus.
      const forBoard = event.target === picture || ![" ", "Enter"].includes(event.key);
      if (!commandKey(play, event) && !(forBoard && boardKey(play, event))) return;
      event.preventDefault();
      picture.classList.add("keyed");
      picture.focus();
      this.changed(true);
    };
    addEventListener("keydown", onKey, { signal });
    const onVisibility = () => {
      this.show();
      if (document.hidden) this.save();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
  }

  /** @param {boolean} finished False while a finger is still down. */
  changed(finished) {
    if (finished) this.play.settle();
    this.show();
    const wins = this.play.solved && !this.won;
    this.won = this.play.solved;
    if (finished || wins) this.save();
    if (!wins) return;
    if (this.daily) {
      saveProgress(this.id, { done: true });
      recordWin(this.daily);
    }
    this.focus.classList.add("winning");
    this.showEnding().focus();
  }

  show() {
    const { play } = this;
    const { solved } = play;
    this.timer.run(!solved && !document.hidden);
    this.repaint();
    this.tick();
    for (const control of this.controls) control.update();
    this.element.classList.toggle("won", solved);
    const remark = play.lack || play.note;
    this.note.className = !solved && /\.(stop|lack)\./.test(remark) ? "warning" : "";
    if (solved) setText(this.note, this.result());
    else setText(this.note, remark ? say(remark) : ruleText(play.puzzle));
    setText(this.spoken, solved ? "" : describeCursor(play));
  }

  result() {
    const { hints } = this.play;
    const time = say("web.solved", { time: clockText(this.timer.seconds) });
    return hints ? `${time} · ${say("web.hints", { count: hints })}` : time;
  }

  /** Offer what comes after a win, and return the first choice. */
  showEnding() {
    const sibling = this.daily && dailies(this.daily.day).find(({ key }) => !progressOf(key).done);
    const next = sibling?.key ?? nextUnsolved(this.id) ?? "";
    const label = say(next ? "web.next" : "web.contents");
    const onward = html("a", { class: "pill primary", href: `#${next}` }, label);
    const again = button({ class: "pill" }, () => this.playAgain(), say("web.again"));
    this.ending.replaceChildren(this.daily ? shareButton(this.daily.day) : again, onward);
    return onward;
  }

  playAgain() {
    this.play.restart();
    this.play.past = [];
    this.play.hints = 0;
    this.timer = new Timer(0);
    this.focus.classList.remove("winning");
    this.changed(true);
    this.focus.focus();
  }

  save() {
    const { marks, hints, solved, untouched } = this.play;
    const { seconds } = this.timer;
    saveProgress(this.key, { marks: untouched ? [] : marks, seconds, hints, done: solved });
  }

  tick() {
    setText(this.clock, clockText(this.timer.seconds));
  }

  close() {
    this.listening.abort();
    this.save();
  }
}
