type Owner = Partial<Record<'ownerName' | 'ownerPhone' | 'ownerEmail', string | null>>;

/** A link was sent to a phone or an email, so it ends with either. The name counts only where there is neither. */
export function isAnotherOwner(before: Owner, after: Owner): boolean {
  const contacts = (['ownerPhone', 'ownerEmail'] as const).filter((name) => before[name]);
  if (contacts.length > 0) return contacts.some((name) => before[name] !== after[name]);
  return Boolean(before.ownerName) && before.ownerName !== after.ownerName;
}
