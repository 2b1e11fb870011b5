import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import net, { type AddressInfo } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from '@playwright/test';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import browsingContext from 'selenium-webdriver/bidi/browsingContext.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';

export type Engine = 'WebKit' | 'Firefox';

const PHONE = { width: 375, height: 667 };

/** Where the Makefile has setup.sh put what no system package has. */
const TOOLS =
  process.env.FLOORCRAFT_TOOLS ??
  path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache'), 'floorcraft/tools');

function findProgram(name: string) {
  const folders = [...process.env.PATH!.split(path.delimiter), path.join(TOOLS, 'gecko/bin')];
  return folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
}

const PROGRAMS = { WebKit: ['WebKitWebDriver', 'Xvfb'], Firefox: ['geckodriver', 'firefox-esr'] };

/** On Debian setup.sh installs both engines, so there a missing one is a failure. */
export const isExpected = (engine: Engine) =>
  PROGRAMS[engine].every(findProgram) ||
  (existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8')));

async function freePort() {
  const listener = net.createServer();
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

/** Debian's WebKit or Firefox, which Playwright cannot drive, with a home folder of its own. */
export class Launcher {
  private readonly children: ChildProcess[] = [];
  private home = '';
  private driver?: WebDriver;
  /** What the driver and the browser have printed. */
  output = '';

  /** `proxy` takes whatever the browser asks of hosts other than ours. */
  async start(engine: Engine, proxy: string): Promise<WebDriver> {
    this.home = await mkdtemp(path.join(tmpdir(), 'floorcraft-browser-'));
    const { port, capabilities } = await (engine === 'WebKit' ? this.webKit() : this.firefox());
    const url = `http://127.0.0.1:${port}`;
    await expect
      .poll(() => fetch(`${url}/status`).then(({ ok }) => ok, String), { timeout: 60_000 })
      .toBe(true);
    const { host } = new URL(proxy);
    this.driver = WebDriver.createSession(
      new Executor(new HttpClient(url)),
      new Capabilities({
        ...capabilities,
        proxy: { proxyType: 'manual', httpProxy: host, sslProxy: host },
      }),
    );
    if (engine === 'WebKit') {
      await this.driver.manage().window().setRect(PHONE);
    } else {
      // Its window cannot be this narrow.
      const browsingContextId = await this.driver.getWindowHandle();
      const tab = await browsingContext(this.driver, { browsingContextId });
      await tab.setViewport(PHONE.width, PHONE.height);
    }
    return this.driver;
  }

  async stop() {
    // A browser that has crashed cannot be asked to quit.
    await this.driver?.quit().catch(() => undefined);
    for (const child of this.children.reverse()) {
      if (child.kill()) await once(child, 'exit');
    }
    await rm(this.home, { recursive: true, force: true, maxRetries: 10 });
  }

  private async webKit() {
    // The toolbar would keep the window wider than a phone.
    const theme = path.join(this.home, '.config/gtk-3.0');
    await mkdir(theme, { recursive: true });
    await writeFile(path.join(theme, 'gtk.css'), '* { min-width: 0; margin: 0; padding: 0 }');

    const screen = this.run('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']);
    const [display] = await once(screen.stdout, 'data');
    const port = await freePort();
    this.run('WebKitWebDriver', [`--port=${port}`], {
      DISPLAY: `:${Number(display)}`,
      GDK_BACKEND: 'x11',
      // There is no GPU, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    });
    return { port, capabilities: { browserName: 'MiniBrowser' } };
  }

  private async firefox() {
    const port = await freePort();
    this.run('geckodriver', [
      `--port=${port}`,
      '--websocket-port=0',
      `--profile-root=${this.home}`,
    ]);
    const options = {
      binary: findProgram('firefox-esr'),
      args: ['-headless'],
    };
    return {
      port,
      capabilities: { browserName: 'firefox', webSocketUrl: true, 'moz:firefoxOptions': options },
    };
  }

  private run(name: string, args: string[], env = {}) {
    const program = findProgram(name);
    if (!program) throw new Error(`${name} is not installed. \`make test\` installs it.`);
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, HOME: this.home, ...env },
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => (this.output += chunk));
    }
    this.children.push(child);
    return child;
  }
}
