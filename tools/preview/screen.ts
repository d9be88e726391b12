export interface MenuItem {
  readonly caption: string;
  readonly handler: string;
}

export class Menu {
  readonly entries: (MenuItem | Menu)[] = [];

  constructor(
    readonly caption: string,
    readonly addToUi: () => void,
  ) {}

  addItem = (caption: string, handler: string): this => this.addSubMenu({ caption, handler });
  addSeparator = (): this => this;
  addSubMenu = (entry: MenuItem | Menu): this => {
    this.entries.push(entry);
    return this;
  };

  /** Every item, with a caption such as `New party tab > Chess`. */
  items(): MenuItem[] {
    return this.entries.flatMap((entry) =>
      "handler" in entry
        ? [entry]
        : entry.items().map((item) => ({ ...item, caption: `${entry.caption} > ${item.caption}` })),
    );
  }
}

class HtmlOutput {
  constructor(public html: string) {}

  setTitle = (): this => this;
  append = (html: string): this => {
    this.html += html;
    return this;
  };
}

/** What the script shows around the sheet: its menu, its alerts and its sidebar. */
export class Screen {
  menu: Menu | undefined;
  /** The page that the sidebar shows, once it is open. */
  sidebar: string | undefined;
  readonly alerts: string[] = [];

  readonly ui = {
    ButtonSet: { OK: "OK" },
    alert: (_title: string, message: string): void => void this.alerts.push(message),
    showSidebar: ({ html }: HtmlOutput): void => void (this.sidebar = html),
    createMenu: (caption: string): Menu => {
      const menu = new Menu(caption, () => (this.menu = menu));
      return menu;
    },
  };

  /** `sidebarFile` is missing where a GM has pasted only the script. */
  constructor(private readonly sidebarFile: string | undefined) {}

  readonly htmlService = {
    createHtmlOutputFromFile: (name: string): HtmlOutput => {
      if (name !== "Sidebar" || this.sidebarFile === undefined)
        throw new Error(`No HTML file named ${name} was found.`);
      return new HtmlOutput(this.sidebarFile);
    },
  };
}
