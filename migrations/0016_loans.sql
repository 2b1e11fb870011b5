-- A competition can be lent to a laptop. The hosted copy is then read-only, and follows the laptop's.

alter table competitions
    drop constraint competitions_state_check,
    add check (state in ('active', 'lent', 'suspended', 'archived', 'deleting'));

-- On the host: the latest loan.
create table loans (
    competition_id uuid primary key,
    id uuid not null,
    state text not null check (state in ('out', 'returned', 'taken_back')),
    lent_at timestamptz not null,
    updated_at timestamptz not null,
    -- Of the laptop's latest update, so that one which arrives late is ignored.
    sequence bigint not null default 0,
    -- Of that update's contents. The next must descend from them.
    fingerprint text
);
call isolate('loans');

-- On the laptop.
create table borrowings (
    competition_id uuid primary key references competitions on delete cascade,
    loan_id uuid not null,
    host text not null,
    token text not null,
    state text not null check (state in ('out', 'returning', 'returned', 'refused')),
    sequence bigint not null default 0,
    -- The epoch and revision that the host has.
    sent_head text not null default '',
    sent_at timestamptz not null,
    -- Why the latest try failed.
    trouble text
);
