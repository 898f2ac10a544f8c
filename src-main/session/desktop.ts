import type { CallArgs, MainEvent } from '@shared/ipc';
import type { Language } from '@shared/language';

export type Area = CallArgs<'savePicture'>;

/** What a window's session needs from the desktop. */
export interface Desktop {
  /** Of the built page, which browsers are served too. */
  pageFolder: string;
  emit(event: MainEvent): void;
  language(): Language;
  settingsChanged(): void;
  /** What `spieltisch doctor` would print. */
  diagnosis(): Promise<string>;
  copyText(text: string): Promise<void>;
  /** A part of the page, as PNG. */
  capture(area: Area): Promise<Uint8Array>;
  /** In the program that the system has for such a file. */
  showFile(path: string): Promise<void>;
  /** `folder` is empty if there is none to prefer. */
  askFileToOpen(folder: string): Promise<string | null>;
  askListToOpen(folder: string): Promise<string | null>;
  askFolderToOpen(folder: string): Promise<string | null>;
  /** The dialog asks before it gives the name of a file that exists. */
  askWhereToSave(folder: string, name: string): Promise<string | null>;
  /** Likewise, for the kind of file that the name's extension stands for. */
  askWhereToExport(folder: string, name: string): Promise<string | null>;
  /** The open game is in no file. May it be closed? */
  askToLoseGame(): Promise<boolean>;
  /** We have a seat in a running game. May it be given up? */
  askToGiveUp(): Promise<boolean>;
}
