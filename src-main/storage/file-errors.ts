import { Refusal } from '../base/refusal';

const NO_PERMISSION: [string, string] = ['Permission was denied.', 'Die Berechtigung fehlt.'];
const CAUSES: Record<string, [string, string]> = {
  ENOENT: ['The file or its folder does not exist.', 'Die Datei oder ihr Ordner existiert nicht.'],
  ENOSPC: ['The disk is full.', 'Der Datenträger ist voll.'],
  EDQUOT: ['The disk quota is used up.', 'Das Speicherkontingent ist aufgebraucht.'],
  EROFS: ['The disk is read-only.', 'Der Datenträger ist schreibgeschützt.'],
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EISDIR: ['It is a folder.', 'Das ist ein Ordner.'],
  ENOTDIR: ['A file stands where a folder should be.', 'Wo ein Ordner sein sollte, liegt eine Datei.'],
  EEXIST: ['A file stands where a folder should be.', 'Wo ein Ordner sein sollte, liegt eine Datei.'],
  ENAMETOOLONG: ['The name is too long.', 'Der Name ist zu lang.'],
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | null)?.code;

/** Runs file work, and turns what goes wrong into a refusal that names the file and the cause. */
export async function onFile<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) throw error.within(name, name);
    const code = errorCode(error);
    if (!code) throw error;
    const [en, de] = CAUSES[code] ?? [`The system reports ${code}.`, `Das System meldet ${code}.`];
    throw new Refusal(en, de).within(name, name);
  }
}
