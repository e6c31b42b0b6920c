import { SET_BOARDS, SET_LANGUAGE, SET_SERVER_LANGUAGE, SHOW_SETTINGS } from '../controls.ts';
import type { Viewer } from '../../../core/screens/studio.ts';
import { button, COLOURS, lines, paragraphs } from '../../../core/screens/style.ts';
import { MAX_CHOICES } from '../../../platform/chat/limits.ts';
import type { Message, Select } from '../../../platform/chat/message.ts';
import { type ServerChoices, serverButtons, serverEmbed, serverMenus } from './server.ts';

/** The value of the option that follows Discord. */
const AUTOMATIC = 'automatic';

/** How the catalogue's messages begin for the member's own language, and for the server's. */
type Whose = 'settings' | 'settings-server';

interface OwnChoices {
  boards: 'pictures' | 'text';
  language?: string;
}

function languageName({ words, content }: Viewer, whose: Whose, code: string | undefined): string {
  return content.catalogue.languages.find((each) => each.code === code)?.name ?? words.say(`${whose}-automatic`);
}

function languageMenu(viewer: Viewer, whose: Whose, id: string, chosen: string = AUTOMATIC): Select {
  const codes = [AUTOMATIC, ...viewer.content.catalogue.languages.map(({ code }) => code)];
  const options = codes.slice(0, MAX_CHOICES).map((value) => ({
    value,
    label: viewer.words.say(`${whose}-language-option`, { language: languageName(viewer, whose, value) }),
    emoji: '🌐',
    selected: value === chosen,
  }));
  return { id, placeholder: viewer.words.say(`${whose}-language-menu`), options };
}

/** The member's own settings. A manager can go on to the server's. */
export function ownSettingsScreen(viewer: Viewer, { boards, language }: OwnChoices, isManager: boolean): Message {
  const { words } = viewer;
  const choices = lines(
    `🌐 ${words.say('settings-language', { language: languageName(viewer, 'settings', language) })}`,
    `🖼️ ${words.say('settings-boards', { boards })}`,
  );
  const description = paragraphs(choices, words.say('settings-own-note'));
  const buttons = [
    boards === 'text'
      ? button(viewer, 'use-pictures', SET_BOARDS.id({ boards: 'pictures' }), { emoji: '🖼️' })
      : button(viewer, 'use-text', SET_BOARDS.id({ boards: 'text' }), { emoji: '🔤' }),
    ...(isManager ? [button(viewer, 'server-settings', SHOW_SETTINGS.id({ page: 'server' }), { emoji: '🏰' })] : []),
  ];
  return {
    embeds: [{ title: words.say('settings-own-title'), description, color: COLOURS.calm }],
    rows: [languageMenu(viewer, 'settings', SET_LANGUAGE.id({}), language), buttons],
  };
}

/** It fills all five of a message's rows, so the manager's own settings are a press away. */
export function serverSettingsScreen(viewer: Viewer, server: ServerChoices): Message {
  const own = button(viewer, 'own-settings', SHOW_SETTINGS.id({ page: 'own' }), { emoji: '👤' });
  return {
    embeds: [serverEmbed(viewer, server, languageName(viewer, 'settings-server', server.language))],
    rows: [
      languageMenu(viewer, 'settings-server', SET_SERVER_LANGUAGE.id({}), server.language),
      ...serverMenus(viewer, server),
      [...serverButtons(viewer, server), own],
    ],
  };
}
