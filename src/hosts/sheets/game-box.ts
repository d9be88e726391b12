/** A game's tick box among the steps, which `addon --game` ticks. */
export function gameBox(id: string, isTicked: boolean): string {
  return `<input type="checkbox" name="game" value="${id}"${isTicked ? " checked" : ""}>`;
}
