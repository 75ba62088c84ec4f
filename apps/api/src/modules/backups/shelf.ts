/** Where scheduled backups are kept. */
export interface Shelf {
  /** The finished backups, oldest first. */
  names(): Promise<string[]>;
  add(name: string): Promise<void>;
  /** Removes the other backups, and whatever an interrupted one left. Nothing else there is touched. */
  keepOnly(names: string[]): Promise<void>;
  /** What `agent-panel restore` takes. */
  placeOf(name: string): string;
}

/** `2027-01-15T220000Z`. Names sort as their times do. */
export const backupName = (time: Date): string => time.toISOString().replace(/:|\.\d+/g, '');

export const isBackupName = (name: string): boolean => /^\d{4}-\d\d-\d\dT\d{6}Z$/.test(name);

export const timeOfBackup = (name: string): Date =>
  new Date(name.replace(/(\d\d)(\d\d)(\d\d)Z$/, '$1:$2:$3Z'));
