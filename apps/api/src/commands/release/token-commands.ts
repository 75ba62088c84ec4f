import { actorQuery, remoteParams } from '@agent-panel/validation/core';
import { Command } from 'commander';
import { createToken, listTokens, revokeToken } from '../../modules/releases';
import { checked } from '../checked';
import { onDatabase } from './site-by-database';
import { wholeNumber } from './whole-number';

const newToken = remoteParams.extend({ label: actorQuery.shape.by });

export const tokenCommands = [
  new Command('token')
    .description('print a new token that can release this remote, and do nothing else')
    .argument('<remote>')
    .option('--label <text>', 'who holds it, for the record of releases')
    .action(async (name: string, options: object) => {
      const { remote, label } = checked(newToken, { ...options, remote: name });
      const { id, token } = await onDatabase(({ db }) => createToken(db, remote, label));
      console.log(`Token ${id} for ${remote}, shown only now: ${token}`);
    }),

  new Command('tokens')
    .description('list the tokens')
    .argument('[remote]')
    .action(async (name?: string) => {
      const tokens = await onDatabase(({ db }) => listTokens(db, name));
      const lines = tokens.map(({ id, remote, createdAt, revokedAt, label }) =>
        [
          String(id).padStart(3),
          remote.padEnd(16),
          createdAt,
          revokedAt ? 'revoked' : 'valid  ',
          label ?? '',
        ]
          .join('  ')
          .trimEnd(),
      );
      console.log(lines.join('\n') || 'There are no tokens');
    }),

  new Command('revoke')
    .description('make a token useless; its releases stay')
    .argument('<number>', 'as `tokens` lists it', wholeNumber)
    .action(async (id: number) => {
      const { remote } = await onDatabase(({ db }) => revokeToken(db, id));
      console.log(`Token ${id} for ${remote} is revoked`);
    }),
];
