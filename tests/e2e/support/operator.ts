import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import type { Server } from './server';

/** A word that no other test on this server has used, for names, slugs and addresses. */
export const unique = () => `x${randomUUID().slice(0, 6)}`;

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export async function signInAs(page: Page, account: { email: string; password: string }) {
  await page.getByLabel('Email').fill(account.email);
  await page.getByLabel('Password').fill(account.password);
  await button(page, 'Sign in').click();
}

/** Opens an invitation's link and makes the account. */
export async function join(page: Page, link: string, name: string, password: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Choose a password').fill(password);
  await button(page, 'Accept invitation').click();
  await expect(page).toHaveURL(/\/admin(\/\w+)?$/);
}

/** The operator's laptop. */
export class OperatorConsole {
  constructor(readonly page: Page) {}

  static async open(page: Page, server: Server) {
    const account = await server.addOperator();
    await page.goto(`${server.origin}/operator`);
    await signInAs(page, account);
    await expect(page.getByRole('heading', { name: 'Operator console' })).toBeVisible();
    return new OperatorConsole(page);
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get rows() {
    return this.page
      .getByRole('region', { name: 'Competitions' })
      .getByRole('listitem')
      .filter({ has: this.page.getByRole('heading') });
  }

  search(text: string) {
    return this.page.getByRole('searchbox').fill(text);
  }

  /** Gives the origin of the new site. */
  async create(name: string, organizer: string) {
    await button(this.page, 'New competition').click();
    await this.dialog.getByLabel('Name').fill(name);
    await this.dialog.getByLabel('First organizer’s email').fill(organizer);
    await button(this.page, 'Create').click();
    return this.done();
  }

  /** Reads a new site's origin from the dialog that announces it, and closes that. */
  async done() {
    const url = await this.dialog.getByRole('link').getAttribute('href');
    await button(this.page, 'Done').click();
    return new URL(url!).origin;
  }

  async manage(name: string, action: string) {
    await button(this.page, `Manage ${name}`).click();
    await this.dialog.getByRole('button', { name: action, exact: true }).click();
  }
}
