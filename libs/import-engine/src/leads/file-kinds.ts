/** What a file of people can hold. Each row names somebody: a client, an owner, or a deal's client. */
export const FILE_KINDS = ['leads', 'owners', 'deals'] as const;

export type FileKind = (typeof FILE_KINDS)[number];
