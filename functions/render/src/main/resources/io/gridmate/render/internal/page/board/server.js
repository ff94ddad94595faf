// Asks `gridmate serve` to analyze boards, one question at a time.

/** @import { RejectedRecord, SolvedRecord } from "../rules/record.js" */

/** @typedef {() => Promise<() => void>} Question changes nothing itself, and gives what to do with its answer */

/**
 * @param {Blob | string} file
 * @param {Record<string, string>} options
 * @returns {Promise<(SolvedRecord | RejectedRecord)[]>}
 */
export async function fetchRecords(file, options) {
  const noAnswer = () => Promise.reject(new Error("The server did not answer. Check that gridmate serve is running."));
  const reply = await fetch(`analyze?${new URLSearchParams(options)}`, { method: "POST", body: file }).catch(noAnswer);
  if (!reply.ok) {
    throw new Error(`The server refused the board: ${(await reply.json().catch(noAnswer)).detail}`);
  }
  return jsonLines(await reply.text().catch(noAnswer));
}

/** @param {string} text */
export function jsonLines(text) {
  return text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

export class Questions {
  /** @type {Question | undefined} */
  newest;
  busy = false;

  /** @param {(message: string) => void} failed */
  constructor(failed) {
    this.failed = failed;
  }

  /**
   * Only the newest question's answer is used, so none about an older board is ever shown.
   * @param {Question} question
   */
  async ask(question) {
    this.newest = question;
    while (this.newest && !this.busy) {
      /** @type {Question} */
      const asked = this.newest;
      this.busy = true;
      const useAnswer = await asked().catch((fault) => () => this.failed(fault.message));
      this.busy = false;
      if (asked === this.newest) {
        this.newest = undefined;
        useAnswer();
      }
    }
  }

  withdraw() {
    this.newest = undefined;
  }
}
