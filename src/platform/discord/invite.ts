import { ApplicationIntegrationType, OAuth2Scopes, PermissionFlagsBits, PermissionsBitField } from 'discord.js';

const NEEDED_PERMISSIONS = PermissionsBitField.resolve([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
]);

export const SERVER_INSTALL = ApplicationIntegrationType.GuildInstall;

/** What an install with these settings goes without, as the Developer Portal names it. */
export function lackingIn({ scopes, permissions }: { scopes: OAuth2Scopes[]; permissions: string }): string[] {
  const missing = new PermissionsBitField(BigInt(permissions)).missing(NEEDED_PERMISSIONS);
  return [
    ...(scopes.includes(OAuth2Scopes.Bot) ? [] : ['the scope bot']),
    ...missing.map((name) => name.replace(/\B[A-Z]/g, ' $&')),
  ];
}

export function inviteUrlOf(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(NEEDED_PERMISSIONS),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
