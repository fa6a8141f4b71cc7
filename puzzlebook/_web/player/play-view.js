/** The screen of one puzzle. */

import { IDS, SOLVES, book, clockText, isolated, ruleText, say } from "./book.js";
import { keyHelp, keypad, openHelp, toolbar } from "./controls.js";
import { dateText, nextDaily, recordWin, today } from "./daily.js";
import { button, html, icon, setText } from "./dom.js";
import { boardKey, commandKey, describeCursor } from "./keyboard.js";
import { messageBlanks } from "./message.js";
import { paint } from "./painter.js";
import { Play } from "./play.js";
import { listenToPointer } from "./pointer.js";
import { deal, noneLeft } from "./practice.js";
import { ProgressRecord } from "./record.js";
import { lastDealt, progressOf, saveDealt } from "./store.js";
import { TYPING_MS, unfinished } from "./typing.js";
import { sceneText } from "./watch.js";
import { levelDots, nextUnsolved, shareButton } from "./widgets.js";

/** @import {Daily} from "./daily.js" */
/** @import {View} from "./types.js" */

/** How long a second tap on a key that has won is kept from the buttons that replace it. */
const DOUBLE_TAP_MS = 600;

/** @implements {View} */
export class PlayView {
  /**
   * @param {string} id
   * @param {Daily} [daily]
   */
  constructor(id, daily) {
    this.id = id;
    this.daily = daily;
    const play = (this.play = new Play(book.puzzles[id], SOLVES[id]));
    this.record = new ProgressRecord(play, daily?.key ?? id);
    this.won = play.solved;
    this.pressedAt = -Infinity;
    this.movedAt = -Infinity;
    /** True while a clash is left unmarked for the next key. */
    this.waiting = false;
    /** What is said after a win, besides its time. */
    this.farewell = "";
    /** The day on which what follows a win was chosen. */
    this.endedOn = today();
    this.number = play.puzzle.number ?? IDS.indexOf(id) + 1;
    const name = daily ? dateText(daily.day) : say("web.puzzle", { number: this.number });
    this.title = [name, play.puzzle.name, book.title].filter(Boolean).join(" · ");

    const { picture, repaint } = paint(play);
    this.focus = picture;
    this.repaint = repaint;
    if (document.querySelector("a:focus-visible")) picture.classList.add("keyed");
    picture.setAttribute("role", "application");
    picture.setAttribute("tabindex", "0");
    picture.setAttribute("aria-describedby", "note keys");
    picture.ariaLabel = say("web.board", { rows: play.puzzle.rows, columns: play.puzzle.cols });

    const acting = (/** @type {() => void} */ move) => () => {
      this.pressedAt = performance.now();
      move();
      this.changed(true);
    };
    this.controls = [...(play.written ? [keypad(play, acting)] : []), toolbar(play, acting)];
    this.clock = html("span", { class: "clock", role: "timer", "aria-label": say("web.time") });
    this.note = html("p", { id: "note", role: "status" });
    this.spoken = html("p", { class: "unseen", id: "cursor", "aria-live": "polite" });
    this.ending = html("div", { class: "ending" });
    const controls = html("div", { class: "controls" }, ...this.controls.map((c) => c.element));
    const blanks = play.puzzle.message ? [messageBlanks(play, play.puzzle.message)] : [];
    this.controls.push(...blanks);
    this.element = html(
      "main",
      { class: "play" },
      this.header(),
      html("div", { class: "stage" }, picture, ...blanks.map(({ element }) => element)),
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
    const { level, kind, name, by } = this.play.puzzle;
    const section = book.sections.find(({ ids }) => ids.includes(this.id))?.title;
    const back = html("a", { class: "round", href: "#", "aria-label": say("web.contents") });
    back.append(icon("back"));
    const helpLabel = { class: "round", "aria-label": say("web.help") };
    const help = button(helpLabel, () => openHelp(this.play), icon("help"));
    const heading = this.daily
      ? html("h1", { class: "long" }, say("web.daily"))
      : html("h1", {}, `${this.number}`);
    const kindName = say(`kind.${kind}.name`);
    const title = name ?? ((!this.daily && section) || kindName);
    const about = html(
      "p",
      { class: "about" },
      html("bdi", {}, title),
      html("small", { class: "quiet" }, title.includes(kindName) ? "" : kindName, levelDots(level)),
      by ? html("small", { class: "quiet" }, say("puzzle.by", { name: by })) : "",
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
      if (document.hidden) this.record.saveTime();
      this.sync();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    const onEnding = (/** @type {MouseEvent} */ event) => {
      // A click from the keyboard has no count.
      if (!event.detail || performance.now() - this.pressedAt > DOUBLE_TAP_MS) return;
      event.preventDefault();
      event.stopPropagation();
    };
    this.ending.addEventListener("click", onEnding, { capture: true });
  }

  sync() {
    this.record.sync();
    if (this.play.solved && !this.won) this.showEnding();
    this.won = this.play.solved;
    this.show();
  }

  /** @param {boolean} finished False while a finger is still down. */
  changed(finished) {
    const { daily, note, play, record } = this;
    // A hint has a taller note, which must not move the board under a finger by changing.
    note.style.height = finished ? "" : `${note.offsetHeight}px`;
    this.movedAt = performance.now();
    const wins = play.solved && !this.won;
    this.won = play.solved;
    if (finished || wins) play.settle();
    this.show();
    if (finished || wins) record.save();
    if (!wins) return;
    if (daily) {
      if (!progressOf(this.id).done) record.save(this.id);
      recordWin(daily);
    }
    this.focus.classList.add("winning");
    this.showEnding().focus();
  }

  show() {
    const { play } = this;
    const { solved } = play;
    const clashes = play.game.clashes(play.marks);
    const typing = performance.now() - this.movedAt < TYPING_MS && unfinished(play);
    this.waiting = typing && clashes.delete(play.cursor);
    this.record.timer.run(!solved && !document.hidden);
    this.repaint(clashes);
    this.tick();
    for (const control of this.controls) control.update();
    this.element.classList.toggle("won", solved);
    this.showNote(clashes);
    setText(this.spoken, solved ? "" : describeCursor(play));
  }

  /** @param {Map<number, string>} clashes */
  showNote(clashes) {
    const { note, play } = this;
    const clash = clashes.get(play.cursor) ?? [...clashes.values()][0];
    const remark = play.note.includes(".stop.") && play.scene ? play.note : play.lack || play.note || clash;
    const warns = /\.(stop|lack|clash)\./.test(remark ?? "");
    const scene = play.note.includes(".stop.") ? null : play.scene;
    const { keys } = play.typing;
    const pictured = play.puzzle.pictured && `pictured.${remark}` in book.phrases ? "pictured." : "";
    /** @type {(Node | string)[]} */
    let words = [remark ? isolated(say(pictured + remark, { keys })) : ruleText(play.puzzle)];
    if (play.solved) words = this.result();
    else if (scene) words = [...sceneText(scene), ...(scene.next ? [" ", html("small", {}, say(scene.next))] : [])];
    note.className = play.solved ? "" : scene ? "reason" : warns ? "warning" : "";
    const text = html("span", {}, ...words);
    // A screen reader repeats a live region whenever it is written, changed or not.
    if (note.textContent !== text.textContent) note.replaceChildren(text);
  }

  result() {
    const [{ hints }, { seconds }] = [this.play, this.record.timer];
    const time = say("web.solved", { time: clockText(seconds) });
    const line = hints ? `${time} · ${say("web.hints", { count: hints })}` : time;
    const { best } = this.record.known;
    const aside = this.farewell || (best && best < Math.floor(seconds) ? this.best() : "");
    return aside ? [line, " ", html("small", {}, aside)] : [line];
  }

  best() {
    return say("web.best", { time: clockText(this.record.known.best) });
  }

  /** Offer what comes after a win, and return the first choice. */
  showEnding() {
    const { daily, id, play } = this;
    const practises = !daily && id === lastDealt();
    const next = practises ? deal(play.puzzle) : ((daily && nextDaily()?.key) ?? nextUnsolved(id));
    this.farewell = practises && !next ? noneLeft(play.puzzle) : "";
    this.endedOn = today();
    const label = say(next ? "web.next" : "web.contents");
    const onward = html("a", { class: "pill primary", href: `#${next ?? ""}` }, label);
    if (practises && next) onward.addEventListener("click", () => saveDealt(next));
    const again = button({ class: "pill" }, () => this.playAgain(), say("web.again"));
    this.ending.replaceChildren(this.daily ? shareButton(this.daily.day) : again, onward);
    this.showNote(new Map());
    return onward;
  }

  playAgain() {
    this.record.playAgain();
    this.focus.classList.remove("winning");
    this.changed(true);
    this.focus.focus();
  }

  tick() {
    const { known, timer } = this.record;
    const best = known.best && !this.won ? ` · ${this.best()}` : "";
    setText(this.clock, clockText(timer.seconds) + best);
    if (this.won && this.endedOn !== today()) this.showEnding();
    if (this.waiting && performance.now() - this.movedAt >= TYPING_MS) this.show();
  }

  close() {
    this.listening.abort();
    this.record.saveTime();
  }
}
