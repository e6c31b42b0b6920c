// Publishes version after version of one map, so its last number has to equal the presses that have a receipt.
import { setTimeout as pause } from 'node:timers/promises';
import { offered } from '../stage.ts';

export function manager(stage, member) {
  const sent = [];
  let loads = 0;
  let announced = 0;

  async function step() {
    const file = { name: 'lane.txt', bytes: `---\nname: Lane ${++loads}\n---\nstart crystal castle` };
    const { reply: preview } = await stage.send(() => member.command('map load', { file, name: 'lane' }));
    const [publish] = offered(preview, /^map-publish:/);
    if (!publish) return;
    const { id, reply } = await stage.send(() => member.click(preview, publish.custom_id));
    sent.push(id);
    const version = Number(reply?.text.match(/published, as version (\d+)/)?.[1]);
    stage.demand(!(version <= announced), `Version ${version} was announced after version ${announced}`);
    announced = version || announced;
    await pause(1000);
    if (!version) return;
    const { text } = stage.discord.message(reply.id);
    stage.demand(text.includes(`as version ${version}`), `The news of version ${version} was replaced by: ${text}`);
  }

  async function audit(receipts) {
    const stored = (await stage.database.document(`library/${member.guild.id}/`))?.maps[0].current ?? 0;
    const committed = sent.filter((id) => receipts.has(id)).length;
    stage.demand(stored >= announced, `Version ${announced} was announced, and ${stored} is stored`);
    stage.demand(stored === committed, `There are ${stored} versions from ${committed} committed presses`);
    stage.demand(announced > 0, 'No version was announced');
    stage.count('Maps published', stored);
  }

  return { members: [member], step, audit };
}
