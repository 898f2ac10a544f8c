// Which seats of the window's match are on other devices. Nothing listens, or is even loaded, until one is.
import type { DeviceStatus } from '@shared/devices';
import type { Seat } from '@shared/game';
import type { Message } from '@shared/message';
import { isSameName } from '@shared/names';
import type { Settings } from '@shared/settings';
import { Refusal } from '../base/refusal';
import { markOf } from '../match/learning-mark';
import type { Match } from '../match/match';
import { isOwnAddress, ownAddresses } from '../network/addresses';
import { DeviceFile, type DevicePlan } from '../storage/device-file';
import { judgePad } from '../players/pads';
import type { SettingsFile } from '../storage/settings-file';
import { answerCall } from './answer';
import type { Desktop } from './desktop';
import type { DeviceTable } from './device-table';
import { plainEnvironment } from './environment';
import type { OpenMatch } from './open-match';
import type { Stage } from './stage';
import { tableHandlers } from './table-calls';

const USUAL_PORT = 47301;

export interface DeviceParts {
  stage: Stage;
  settings: SettingsFile;
  desktop: Desktop;
  profile: string;
  report(problem: Message): void;
  changeSettings(change: (settings: Settings) => Partial<Settings>): void;
}

const mayHaveDevices = (match: Match): boolean => match.status === 'unfinished' && !markOf(match);

export class Devices {
  private table: { devices: DeviceTable; match: Match } | null = null;
  /** The last table that had devices. Who plays on under the same name keeps theirs. */
  private last: { plan: DevicePlan; match: Match } | null = null;

  constructor(private readonly parts: DeviceParts) {}

  get status(): DeviceStatus | null {
    return this.table?.devices.status ?? null;
  }

  /** Of those who are on devices now. */
  get names(): string[] {
    const { table } = this;
    return table?.devices.plan.seats.map(({ seat }) => table.match.seats[seat].name) ?? [];
  }

  /** For a new match, in which the people with these names are on devices. */
  planFor(match: Match, names: string[]): DevicePlan | null {
    const { plan, match: before } = this.last ?? {};
    const seats = match.people.flatMap((seat) => {
      const { name } = match.seats[seat];
      const known = plan?.seats.find((other) => isSameName(before?.seats[other.seat].name ?? '', name));
      return names.includes(name) ? { seat, device: known?.device ?? null } : [];
    });
    return seats.length > 0 ? { ...(plan ?? this.emptyPlan()), seats } : null;
  }

  /** For a match that goes on. */
  async storedPlanOf(match: Match): Promise<DevicePlan | null> {
    const plan = mayHaveDevices(match) ? await new DeviceFile(this.parts.profile, match.id).read() : null;
    const seats = plan?.seats.filter(({ seat }) => match.people.includes(seat)) ?? [];
    return plan && seats.length > 0 ? { ...plan, seats } : null;
  }

  async open(open: OpenMatch, plan: DevicePlan): Promise<void> {
    const { stage, desktop, profile, report } = this.parts;
    const { DeviceTable } = await import('./device-table');
    // A device is not even handed the code behind any other call.
    const handlers = { ...tableHandlers(stage), judgePad };
    const devices = new DeviceTable(
      {
        open,
        file: new DeviceFile(profile, open.match.id),
        folder: desktop.pageFolder,
        environment: plainEnvironment(),
        answer: (viewer, name, args) => answerCall(handlers, viewer, name, args),
        report,
      },
      plan,
    );
    this.table = { devices, match: open.match };
    await devices.listen(isOwnAddress(plan.address) ? plan.address : this.usualAddress());
  }

  async close(): Promise<void> {
    const { table } = this;
    this.table = null;
    if (table) this.last = { plan: table.devices.plan, match: table.match };
    await table?.devices.close();
  }

  moveSeat(seat: Seat, to: 'device' | 'screen'): Promise<void> {
    const { stage } = this.parts;
    return stage.inTurn(async () => {
      const open = stage.seen();
      const { devices } = this.table ?? {};
      if (to === 'screen') {
        await devices?.takeBack(seat);
        if (devices?.plan.seats.length === 0) await this.close();
        return open.publish();
      }
      if (!mayHaveDevices(open.match) || !open.match.people.includes(seat)) throw new Refusal('device.notPerson');
      await (devices?.give(seat) ?? this.open(open, { ...this.emptyPlan(), seats: [{ seat, device: null }] }));
    });
  }

  chooseAddress(address: string): Promise<void> {
    const { stage, changeSettings } = this.parts;
    return stage.inTurn(async () => {
      if (!isOwnAddress(address)) throw new Refusal('server.noSuchAddress');
      changeSettings(() => ({ deviceAddress: address }));
      await this.table?.devices.listen(address);
    });
  }

  private emptyPlan(): DevicePlan {
    return { version: 1, address: this.usualAddress(), port: USUAL_PORT, seats: [] };
  }

  private usualAddress(): string {
    const { deviceAddress } = this.parts.settings.current;
    return isOwnAddress(deviceAddress) ? deviceAddress : (ownAddresses().at(0)?.address ?? '127.0.0.1');
  }
}
