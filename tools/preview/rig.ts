import { readFileSync } from "node:fs";
import { createContext, Script } from "node:vm";
import { cellText, isDate } from "../../src/engine/reading/cell.js";
import { Screen } from "./screen.js";
import { FakeBook } from "./spreadsheet/book.js";
import type { CustomFunction } from "./spreadsheet/formulas.js";
import { rangeOn } from "./spreadsheet/sheet.js";
import { spreadsheetApp } from "./spreadsheet/spreadsheet-app.js";
import type { Value } from "./spreadsheet/tab.js";

export interface Project {
  readonly code: Script;
  readonly sidebar?: string;
}

/** The files that the build wrote for Apps Script. */
export function builtProject(): Project {
  const read = (file: string): string =>
    readFileSync(new URL(`../../dist/apps-script/${file}`, import.meta.url), "utf8");
  return { code: new Script(read("Code.js"), { filename: "Code.js" }), sidebar: read("Sidebar.html") };
}

const WRITES = /^(set(?!Title$)|insert|delete|remove|clear|copyTo|move|createFilter|shift)/;
const MOST_PROPERTY_BYTES = 9_000;
const MOST_STORE_BYTES = 500_000;

/** Copies a value as `google.script.run` does, refusing what that cannot carry. */
function carried(value: unknown): unknown {
  const json = JSON.stringify(value ?? null, function (this: Record<string, unknown>, key, item: unknown) {
    if (isDate(this[key]) || typeof item === "function")
      throw new Error(`Failed due to illegal value in property: ${key}`);
    return item;
  });
  return JSON.parse(json);
}

/** The built script, bound to an in-memory spreadsheet. It is no proof of what Google does, but is strict. */
export class Rig {
  readonly book: FakeBook;
  readonly screen: Screen;
  /** The name of every service method that the script has called. */
  readonly calls: string[] = [];
  /** Lets somebody else act, or Google fail, in the middle of the script's run. */
  beforeCall: ((name: string) => void) | undefined;
  /** The user's properties. */
  properties: Record<string, string> = {};
  /** Set while somebody else holds the document's lock. */
  isLockedByOthers = false;
  /** Quicker, for a test that makes thousands of calls. */
  reusesScope = false;
  private scope: ReturnType<Rig["load"]> | undefined;
  private hasLock = false;

  constructor(private readonly project: Project) {
    // Formulas get no services at all.
    const formulas = this.load({});
    this.book = new FakeBook((name) => formulas[name]);
    this.screen = new Screen(project.sidebar);
  }

  /** Runs a top-level function in a fresh global scope, as Apps Script does. */
  run(name: string, ...args: unknown[]): unknown {
    if (!this.scope || !this.reusesScope) this.scope = this.load(this.services());
    const target = name.endsWith("_") ? undefined : this.scope[name];
    if (typeof target !== "function") throw new Error(`Script function not found: ${name}`);
    return carried(target(...(carried(args) as unknown[])));
  }

  /** Types in a cell, or pastes into each of a range, as a GM does. Sheets tells the script about it. */
  type(reference: string, input: Value | Value[][]): void {
    const { tab, row, column } = this.book.area(reference);
    // Sheets tells what was there only for one cell that was not empty.
    const oldValue = (!Array.isArray(input) && cellText(tab.peek(row, column)?.value)) || undefined;
    (Array.isArray(input) ? input : [[input]]).forEach((line, y) =>
      line.forEach((value, x) => this.book.enter(tab.cell(row + y, column + x), value)),
    );
    this.load(this.services()).onEdit?.({
      oldValue,
      range: this.watched(rangeOn(this.book, this.book.area(reference))),
    });
  }

  /** Chooses a menu item, such as `New party tab > Chess`. */
  choose(caption: string): void {
    if (!this.screen.menu) this.run("onOpen");
    const item = this.screen.menu?.items().find((each) => each.caption === caption);
    if (!item) throw new Error(`The menu has no item "${caption}".`);
    this.run(item.handler);
  }

  private load(globals: object): Partial<Record<string, CustomFunction>> {
    const context = createContext({ ...globals, console });
    this.project.code.runInContext(context);
    return context;
  }

  private services(): object {
    const lock = {
      tryLock: (): boolean => (this.hasLock = !this.isLockedByOthers),
      releaseLock: (): void => void (this.hasLock = false),
    };
    const properties = {
      getProperties: () => ({ ...this.properties }),
      setProperties: (values: Record<string, string>): void => {
        const all = { ...this.properties, ...values };
        const sizes = Object.values(all).map((value) => Buffer.byteLength(value));
        if (Math.max(...sizes) > MOST_PROPERTY_BYTES || sizes.reduce((a, b) => a + b) > MOST_STORE_BYTES)
          throw new Error("You have exceeded the property storage quota.");
        this.properties = all;
      },
    };
    return {
      PropertiesService: this.watched({ getUserProperties: () => properties }),
      SpreadsheetApp: this.watched({ ...spreadsheetApp(this.book), getUi: () => this.screen.ui }),
      HtmlService: this.screen.htmlService,
      ScriptApp: this.screen.scriptApp,
      LockService: this.watched({ getDocumentLock: () => lock }),
      Utilities: { sleep: () => this.book.loading.clear() },
    };
  }

  /** Counts the calls on a service and on all that it returns, and refuses a write without the lock. */
  private watched<T>(service: T): T {
    if (typeof service !== "object" || service === null || isDate(service)) return service;
    if (Array.isArray(service))
      return (Array.isArray(service[0]) ? service : service.map((item: unknown) => this.watched(item))) as T;
    return new Proxy(service, {
      get: (target, name) => {
        const member: unknown = Reflect.get(target, name);
        if (typeof member !== "function" || typeof name !== "string") return member;
        return (...args: unknown[]) => {
          this.calls.push(name);
          this.beforeCall?.(name);
          if (WRITES.test(name) && !this.hasLock) throw new Error(`${name} was called without the lock.`);
          return this.watched<unknown>(member.apply(target, args));
        };
      },
    });
  }
}
