// The devices at one open match: it listens for them, seats them, and passes on what each may see and do.
import pLimit from 'p-limit';
import type { WebSocket } from 'ws';
import type { DeviceStatus, Hello } from '@shared/devices';
import type { Seat } from '@shared/game';
import type { Environment, Reply } from '@shared/ipc';
import { message, type Message } from '@shared/message';
import type { ShownGame } from '@shared/table';
import { hashOf } from '../base/hash';
import { causeOf } from '../base/refusal';
import { cores } from '../bots/cores';
import { DeviceConnection } from '../devices/connection';
import { LIMITS } from '../devices/limits';
import { SeatBook } from '../devices/seat-book';
import { startDeviceServer, type DeviceServer } from '../devices/server';
import { ownAddresses } from '../network/addresses';
import type { DeviceFile, DevicePlan } from '../storage/device-file';
import type { Viewer } from '../view/viewer';
import type { OpenMatch } from './open-match';

export interface DeviceTableParts {
  open: OpenMatch;
  file: DeviceFile;
  /** Of the built page. */
  folder: string;
  environment: Environment;
  answer(viewer: Viewer, name: string, args: string): Promise<Reply<unknown>>;
  report(problem: Message): void;
}

interface Place {
  viewer: Viewer;
  /** The latest that is on the disk. */
  shown: ShownGame | null;
  connection: DeviceConnection | null;
}

export class DeviceTable {
  private readonly book: SeatBook;
  private readonly places = new Map<Seat, Place>();
  private readonly connections = new Set<DeviceConnection>();
  private where: Pick<DevicePlan, 'address' | 'port'>;
  private addresses = ownAddresses();
  private server: DeviceServer | null = null;
  private problem: Message | null = null;
  private readonly inTurn = pLimit(1);
  private readonly renewing: NodeJS.Timeout;
  private readonly freeCores = cores.claim();

  constructor(
    private readonly parts: DeviceTableParts,
    { address, port, seats }: DevicePlan,
  ) {
    this.book = new SeatBook(seats);
    this.where = { address, port };
    for (const { seat } of seats) this.admit(seat);
    this.renewing = setInterval(() => (this.book.renewCodes(), parts.open.publish()), LIMITS.codeMs).unref();
  }

  get plan(): DevicePlan {
    return { version: 1, ...this.where, seats: this.book.seats };
  }

  get status(): DeviceStatus {
    const { server, problem, book, addresses } = this;
    const host = server?.host ?? null;
    const seats = book.seats.map(({ seat }) => {
      const invitation = book.invitationTo(seat);
      return {
        seat,
        invitation: invitation && { link: `http://${host}/#${invitation.token}`, code: invitation.code },
        isConnected: Boolean(this.places.get(seat)?.connection),
      };
    });
    return { seats, address: this.where.address, addresses, host, problem };
  }

  /** Under another address or port, no browser has its key any more, so all seats are given out again. */
  listen(address: string): Promise<void> {
    return this.inTurn(async () => {
      await this.stopListening();
      const { port } = this.where;
      const options = { address, folder: this.parts.folder, accept: this.accept.bind(this) };
      [this.addresses, this.problem] = [ownAddresses(), null];
      try {
        this.server = await startDeviceServer({ ...options, port }).catch(() =>
          startDeviceServer({ ...options, port: 0 }),
        );
        const hasMoved = address !== this.where.address || this.server.port !== port;
        if (hasMoved) for (const seat of this.places.keys()) this.book.invite(seat);
        this.where = { address, port: this.server.port };
      } catch (error) {
        this.problem = causeOf(error);
      }
      await this.store();
    });
  }

  /** The seat gets a new invitation. */
  async give(seat: Seat): Promise<void> {
    if (!this.places.has(seat)) this.admit(seat);
    this.places.get(seat)?.connection?.dismiss('noSeat');
    this.book.invite(seat);
    await this.store();
  }

  async takeBack(seat: Seat): Promise<void> {
    this.places.get(seat)?.connection?.dismiss('noSeat');
    this.places.delete(seat);
    this.book.remove(seat);
    this.parts.open.dismiss(seat);
    await this.store();
  }

  /** Only a game that can go on remembers its devices. */
  close(): Promise<void> {
    const { open, file } = this.parts;
    clearInterval(this.renewing);
    this.freeCores();
    const isNeeded = this.places.size > 0 && !open.match.isOver;
    this.places.clear();
    return this.inTurn(async () => {
      await this.stopListening();
      await file.write(isNeeded ? this.plan : null).catch(() => undefined);
    });
  }

  private admit(seat: Seat): void {
    const { open } = this.parts;
    const viewer = open.admit(seat, (shown) => {
      place.shown = shown;
      this.show(seat);
    });
    const place: Place = { viewer, shown: null, connection: null };
    this.places.set(seat, place);
    open.table.setAway(seat, true);
  }

  private show(seat: Seat): void {
    const { shown: game, connection } = this.places.get(seat) ?? {};
    const place = hashOf([this.parts.open.match.id, seat]);
    if (game) connection?.send({ type: 'game', game, place, sentAt: performance.now() });
  }

  private accept(socket: WebSocket, address: string): void {
    const { environment, answer } = this.parts;
    const connection: DeviceConnection = new DeviceConnection(socket, {
      greeted: (hello) => this.seat(connection, hello, address),
      answer: async (name, args) => {
        const [, place] = this.placeOf(connection) ?? [];
        return place ? answer(place.viewer, name, args) : { refusal: message('shell.forbiddenCall') };
      },
      gone: () => this.unseat(connection),
    });
    this.connections.add(connection);
    connection.send({ type: 'environment', environment });
  }

  private seat(connection: DeviceConnection, hello: Hello, address: string): void {
    const { book, places, parts } = this;
    const free = book.seats.filter(({ device }) => device === null).map(({ seat }) => seat);
    const seat = book.seatFor(hello, address);
    const place = typeof seat === 'number' && places.get(seat);
    if (!place) return connection.dismiss(typeof seat === 'number' ? 'closed' : seat);
    place.connection?.dismiss('otherTab');
    place.connection = connection;
    for (const [other, former] of places) if (book.invitationTo(other)) former.connection?.dismiss('otherTab');
    parts.open.table.setAway(seat, false);
    if (free.includes(seat)) void this.store();
    this.show(seat);
  }

  private unseat(connection: DeviceConnection): void {
    this.connections.delete(connection);
    const [seat, place] = this.placeOf(connection) ?? [];
    if (!place || seat === undefined) return;
    place.connection = null;
    this.parts.open.table.setAway(seat, true);
  }

  private placeOf(connection: DeviceConnection): [Seat, Place] | undefined {
    return [...this.places].find(([, place]) => place.connection === connection);
  }

  private async stopListening(): Promise<void> {
    const { server } = this;
    this.server = null;
    for (const connection of [...this.connections]) connection.dismiss('closed');
    await server?.close();
  }

  /** Tells the big screen, too. */
  private async store(): Promise<void> {
    const { file, open, report } = this.parts;
    await file.write(this.plan).catch((error) => report(message('device.unsaved', { cause: causeOf(error) })));
    if (this.places.size > 0) open.publish();
  }
}
