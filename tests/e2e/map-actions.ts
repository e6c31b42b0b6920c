export const load = (member, bytes, name, options) =>
  member.command('map load', { file: { name: 'upload.txt', bytes }, ...(name && { name }) }, options);

export const publishMap = async (member, bytes, name) => member.click(await load(member, bytes, name), 'Publish');

export const buttonsOf = ({ components }) => components.flatMap(({ label }) => label ?? []);

export const menusOf = ({ components }) => components.filter(({ options }) => options);

/** Presses each button in turn, on the screen that the one before gave. */
export async function press(member, screen, ...labels) {
  for (const label of labels) screen = await member.click(screen, label);
  return screen;
}

/** Shows a map, to a member who has a hero or not. */
export async function enter(member, map) {
  const screen = await member.command('play', { map });
  return buttonsOf(screen).includes('Warrior') ? member.click(screen, 'Warrior') : screen;
}

/** Presses a button that was never drawn. */
export const forge = (member, reply, id) =>
  member.click({ stored: reply.stored, components: [{ type: 2, custom_id: id }] }, id);
