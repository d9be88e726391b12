import { SIDEBAR_ENDPOINTS } from "./endpoints.js";
import { addMenu, MENU_HANDLERS } from "./menu.js";
import { onEdit } from "./on-edit.js";

/** The functions that Sheets, the menu and the sidebar call by name. The build declares each at the top level. */
export const ADD_IN: Readonly<Record<string, (...args: never[]) => unknown>> = {
  onOpen: addMenu,
  onInstall: addMenu,
  onEdit,
  ...MENU_HANDLERS,
  ...SIDEBAR_ENDPOINTS,
};
