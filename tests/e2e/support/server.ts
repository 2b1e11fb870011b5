import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { Outbox } from './mail';

const ROOT = path.resolve(import.meta.dirname, '../../..');
const BINARY =
  process.env.FLOORCRAFT_BIN ??
  path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/floorcraft');

/** A developer's own settings must not point the tests at a real database. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(DATABASE_|REDIS_|FLOORCRAFT_)/.test(name)),
);

interface Running {
  child: ChildProcess;
  port: number;
  banner: string;
}

function serve(folder: string, port: number, options: string[]) {
  const args = ['serve', '--listen', `127.0.0.1:${port}`, '--data-dir', path.join(folder, 'data')];
  const child = spawn(BINARY, [...args, ...options], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  return new Promise<Running>((resolve, reject) => {
    let output = '';
    const collect = (chunk: Buffer) => {
      output = (output + chunk).slice(-8000);
      const listening = /Listening on 127\.0\.0\.1:(\d+)\s/.exec(output);
      if (listening) resolve({ child, port: Number(listening[1]), banner: output });
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    child.on('error', reject);
    child.on('exit', (code) => reject(new Error(`${BINARY} exited with ${code}:\n${output}`)));
  });
}

async function newFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), 'floorcraft-'));
  // Under root, PostgreSQL runs as another user, who has to pass through this folder.
  await chmod(folder, 0o711);
  return folder;
}

/** The real binary on the embedded default, with a data folder and a port of its own. */
export class Server {
  readonly port: number;
  readonly origin: string;
  readonly outbox: Outbox;
  /** What it printed on starting. */
  readonly banner: string;
  private child: ChildProcess;

  private constructor(
    private readonly folder: string,
    private readonly options: string[],
    { child, port, banner }: Running,
  ) {
    this.child = child;
    this.port = port;
    this.banner = banner;
    this.origin = `http://localhost:${port}`;
    this.outbox = new Outbox(path.join(folder, 'data', 'outbox'));
  }

  /** A venue's laptop, which imports an archive and serves it. Also gives what the import printed. */
  static atVenue(archive: string, slug: string) {
    return Server.afterCommand(['import', archive, '--as', slug], slug);
  }

  /** A venue's laptop, which gets its competition by this command. */
  static async afterCommand(command: string[], slug: string) {
    const folder = await newFolder();
    const args = [...command, '--data-dir', path.join(folder, 'data')];
    const { stdout } = await promisify(execFile)(BINARY, args, { env });
    const options = ['--competition', slug];
    return {
      laptop: new Server(folder, options, await serve(folder, 0, options)),
      printed: stdout,
    };
  }

  static async start(...options: string[]) {
    const folder = await newFolder();
    return new Server(folder, options, await serve(folder, 0, options));
  }

  /** Stops the process, and starts another on the same port and data. */
  async restart() {
    await this.halt();
    this.child = (await serve(this.folder, this.port, this.options)).child;
  }

  /** Loses the data folder, and starts again from a backup. */
  async restore(backup: string) {
    await this.halt();
    await rm(path.join(this.folder, 'data'), { recursive: true });
    await this.command(['restore', backup]);
    this.child = (await serve(this.folder, this.port, this.options)).child;
  }

  /** Runs a `floorcraft` command on this server's data, and gives what it printed. */
  async command(args: string[], stdin = '') {
    const dataDir = ['--data-dir', path.join(this.folder, 'data')];
    const running = promisify(execFile)(BINARY, [...args, ...dataDir], { env });
    running.child.stdin?.end(stdin);
    return (await running).stdout.trim();
  }

  /** For what no request can do, such as making time pass. */
  async sql(statement: string) {
    const cluster = path.join(this.folder, 'data', 'postgres');
    const started = await readFile(path.join(cluster, 'postmaster.opts'), 'utf8');
    const psql = path.join(path.dirname(started.split(' "')[0]), 'psql');
    const connection = ['-h', cluster, '-p', '5432', '-U', 'floorcraft_owner', 'postgres'];
    await promisify(execFile)(psql, ['-X', '-c', statement, ...connection]);
  }

  async addOperator() {
    const email = `operator-${randomUUID().slice(0, 8)}@example.org`;
    const password = randomUUID();
    await this.command(['operator', 'add', email, '--name', 'Sam Okafor'], `${password}\n`);
    return { email, password };
  }

  async stop() {
    await this.halt();
    await rm(this.folder, { recursive: true, force: true });
  }

  private async halt() {
    if (this.child.kill('SIGTERM')) await once(this.child, 'exit');
  }
}
