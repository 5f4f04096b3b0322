/**
 * Takes the person's doudizhu turn through the table's controls: it bids as high as it can, plays
 * the first hint, or passes when there is none. Gives the label of the button that ended the turn.
 */
export async function takeDoudizhuTurn(page) {
  const controls = page.locator(".doudizhu .hand-controls:not(.waiting)");
  await controls.waitFor();
  const hint = controls.getByRole("button", { name: "Hint", disabled: false });
  if ((await hint.count()) > 0) await hint.click();
  const button = controls.locator("button.primary:enabled").last();
  const label = await button.innerText();
  await button.click();
  return label;
}
