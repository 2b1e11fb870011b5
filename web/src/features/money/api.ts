import { queryOptions } from '@tanstack/react-query';
import { registryChanged } from '@/domain/entries/queries';
import { api, unwrap } from '@/shared/api/client';
import type { Schemas } from '@/shared/api/types';

export type Invoice = Schemas['Invoice'];
export type Line = Schemas['LedgerLine'];
export type Payer = Schemas['Payer'];

/** Money is not on the stream, and another desk may be taking it. */
export const POLL_MS = 15_000;

export const booksQuery = queryOptions({
  queryKey: ['registry', 'books'],
  queryFn: () => unwrap(api.GET('/api/v1/invoices')),
  refetchInterval: POLL_MS,
});

const ofPayer = (payerId: string) => ({ params: { path: { payerId } } });

export const linkQuery = (payerId: string) =>
  queryOptions({
    queryKey: ['registry', 'invoiceLink', payerId],
    queryFn: () => unwrap(api.GET('/api/v1/invoices/{payerId}/link', ofPayer(payerId))),
  });

export const openedInvoiceQuery = (payerId: string, key: string) =>
  queryOptions({
    queryKey: ['registry', 'openedInvoice', payerId, key],
    queryFn: () =>
      unwrap(api.POST('/api/v1/invoices/{payerId}/open', { ...ofPayer(payerId), body: { key } })),
  });

/** The books are read again after a failure too: only the answer may have been lost. */
async function write<T>(call: Parameters<typeof unwrap<T>>[0]): Promise<T> {
  try {
    return await unwrap(call);
  } finally {
    void registryChanged();
  }
}

export const recordLine = (body: Schemas['NewLine']) => write(api.POST('/api/v1/ledger', { body }));

export const voidLine = (lineId: string) =>
  write(api.POST('/api/v1/ledger/{lineId}/void', { params: { path: { lineId } } }));

export const sellTickets = (body: {
  id: string;
  ticket: string;
  quantity: number;
  method: NonNullable<Line['method']>;
}) => write(api.POST('/api/v1/ledger/tickets', { body }));

export const changePerson = (personId: string, body: Schemas['PersonPatch']) =>
  write(api.PATCH('/api/v1/people/{personId}', { params: { path: { personId } }, body }));

export const revokeLink = (payerId: string) =>
  write(api.POST('/api/v1/invoices/{payerId}/link/revoke', ofPayer(payerId)));

export const setAddress = (payerId: string, email: string | null) =>
  write(api.PUT('/api/v1/invoices/{payerId}/email', { ...ofPayer(payerId), body: { email } }));

export const sendInvoices = (payerIds: string[]) =>
  write(api.POST('/api/v1/invoices/send', { body: { payerIds } }));
