// Asks `gridmate serve` to analyze boards, one request at a time.
import { byId } from "../view/dom.js";

/** @import { RejectedRecord, SolvedRecord } from "../rules/record.js" */

/**
 * @typedef {object} Question
 * @property {Blob | string} file
 * @property {URLSearchParams} [options]
 * @property {(records: (SolvedRecord | RejectedRecord)[]) => Promise<void>} answered
 * @property {(message: string) => void} failed
 */

/** @param {Question} question */
async function fetchRecords({ file, options }) {
  const query = new URLSearchParams([["explain", "true"], ...(options ?? [])]);
  const reply = await fetch(`analyze?${query}`, { method: "POST", body: file }).catch(() => {
    throw new Error("The server did not answer. Check that gridmate serve is still running.");
  });
  if (!reply.ok) {
    throw new Error(`The server refused the board: ${(await reply.json()).detail}`);
  }
  return (await reply.text())
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export class Server {
  /** @type {Question | undefined} */
  waiting;
  busy = false;

  /**
   * A newer question replaces this one, so that no answer about an older board is ever shown.
   * @param {Question} newest
   */
  async ask(newest) {
    this.waiting = newest;
    if (this.busy) {
      return;
    }
    this.setBusy(true);
    while (this.waiting) {
      const question = this.waiting;
      this.waiting = undefined;
      try {
        const records = await fetchRecords(question);
        if (!this.waiting) {
          await question.answered(records);
        }
      } catch (fault) {
        if (!this.waiting) {
          question.failed(fault instanceof Error ? fault.message : String(fault));
        }
      }
    }
    this.setBusy(false);
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    this.busy = busy;
    byId("main", HTMLElement).ariaBusy = String(busy);
  }
}
