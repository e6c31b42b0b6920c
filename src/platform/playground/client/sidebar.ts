import { html, nothing, type TemplateResult } from 'lit';
import type { Member } from '../../chat/request.ts';
import { BOT, CHANNELS, isManager, MEMBERS } from '../guild.ts';
import { avatar } from './message.ts';
import { state } from './state.ts';
import { jumpTo } from './viewport.ts';

const wideScreen = matchMedia('(min-width: 801px)');

export function sidebar(switchTo: (member: Member) => void): TemplateResult {
  return html`
    <aside class="sidebar">
      <p class="bar">${avatar(BOT)} <strong>${BOT.name}</strong></p>
      <nav aria-labelledby="members">
        <h2 id="members" class="caption">Play as</h2>
        ${MEMBERS.map((member) => memberButton(member, switchTo))}
      </nav>
      <div class="channels" role="group" aria-labelledby="channels">
        <h2 id="channels" class="caption">Channels</h2>
        ${CHANNELS.map(channelButton)}
      </div>
      ${connectPanel()}
    </aside>`;
}

function memberButton(member: Member, switchTo: (member: Member) => void): TemplateResult {
  const mentions = state.mentions.get(member.id);
  return html`
    <button class="member" aria-pressed=${member === state.member} @click=${() => switchTo(member)}>
      ${avatar(member)} <span>${member.name}</span>
      ${isManager(member) ? html`<small>Manage Server</small>` : nothing}
      ${mentions ? html`<span class="badge" role="img" aria-label="Mentions: ${mentions}">${mentions}</span>` : nothing}
    </button>`;
}

function channelButton({ id, name }: { id: string; name: string }): TemplateResult {
  const open = (): void => jumpTo(id);
  return html`<button class="channel" aria-pressed=${id === state.channelId} @click=${open}>#${name}</button>`;
}

function connectPanel(): TemplateResult {
  return html`
    <details class="connect" ?open=${wideScreen.matches}>
      <summary>Connect a real bot</summary>
      <div>
        <ol>
          <li>
            Create an application at
            <a href="https://discord.com/developers/applications" target="_blank" rel="noreferrer"
              >discord.com/<wbr>developers/<wbr>applications</a>.
          </li>
          <li>Copy its bot token into <code>.env</code> as <code>DISCORD_TOKEN</code>.</li>
          <li>Run <code>npm start</code> again.</li>
          <li>Open the invite link that it prints.</li>
        </ol>
        <p>More in <code>docs/setup.md</code>.</p>
      </div>
    </details>`;
}
