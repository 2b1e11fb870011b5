import { entriesChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import { queries } from '@/shared/api/queries';
import type { Schemas } from '@/shared/api/types';

export type Invoice = Schemas['Invoice'];
export type Line = Schemas['LedgerLine'];
export type Payer = Schemas['Payer'];

/** Payments are not on the live stream, and another desk may be taking them. */
export const POLL_MS = 15_000;

export const booksQuery = queries.queryOptions(
  'get',
  '/api/v1/invoices',
  {},
  { refetchInterval: POLL_MS },
);

const ofPayer = (payerId: string) => ({ params: { path: { payerId } } });

export const linkQuery = (payerId: string) =>
  queries.queryOptions('get', '/api/v1/invoices/{payerId}/link', ofPayer(payerId));

export const openedInvoiceQuery = (payerId: string, key: string) =>
  queries.queryOptions('post', '/api/v1/invoices/{payerId}/open', {
    ...ofPayer(payerId),
    body: { key },
  });

/** The `refresh` of a write at the front desk, whose line of dancers cannot wait for the roster. */
export const refreshInBackground = () => void entriesChanged();

export const recordLine = (body: Schemas['NewLine']) =>
  unwrap(api.POST('/api/v1/ledger', { body }));

export const voidLine = (lineId: string) =>
  unwrap(api.POST('/api/v1/ledger/{lineId}/void', { params: { path: { lineId } } }));

export const sellTickets = (body: {
  id: string;
  ticket: string;
  quantity: number;
  method: NonNullable<Line['method']>;
}) => unwrap(api.POST('/api/v1/ledger/tickets', { body }));

export const changePerson = (personId: string, body: Schemas['PersonPatch']) =>
  unwrap(api.PATCH('/api/v1/people/{personId}', { params: { path: { personId } }, body }));

export const revokeLink = (payerId: string) =>
  unwrap(api.POST('/api/v1/invoices/{payerId}/link/revoke', ofPayer(payerId)));

export const setAddress = (payerId: string, email: string | null) =>
  unwrap(api.PUT('/api/v1/invoices/{payerId}/email', { ...ofPayer(payerId), body: { email } }));

export const sendInvoices = (payerIds: string[]) =>
  unwrap(api.POST('/api/v1/invoices/send', { body: { payerIds } }));
