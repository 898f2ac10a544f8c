import type { MainEvent } from '@shared/ipc';

/** What a window's controller needs from the desktop. */
export interface Desktop {
  emit(event: MainEvent): void;
  settingsChanged(): void;
  copyText(text: string): void;
  askFileToOpen(): Promise<string | null>;
  askWhereToSave(suggestion: string): Promise<string | null>;
  /** The open game is in no file. May it be closed? */
  askToLoseGame(): Promise<boolean>;
  /** A network game is running. May it be given up? */
  askToGiveUp(): Promise<boolean>;
}
