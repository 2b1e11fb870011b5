-- The one definition of "begun". A round has begun once changing it freely could cost a mark: it has
-- been started or posted, or a card for it counts or is held. A trainee's card is no mark.
-- `has_cards` is a lateral so that a query which reads both columns looks for a card once.
create view round_progress with (security_invoker) as
select competition_id, id as round_id, event_id, has_cards,
       has_cards or result_version is not null or (select started_at is not null from schedule_items where id = r.id)
           as has_begun
from rounds r, lateral (
    select count(*) > 0 as has_cards from (
        select from card_standings
        where round_id = r.id and (version is not null or standing = 'held')
          and judge_id <> all(array(select judge_id from panel_seats where round_id = r.id and trainee))
        limit 1
    ) as first_card
) as cards;

-- An official or a school that was just removed, with all that went with it, so that it can be restored.
create table removals (
    competition_id uuid,
    id uuid,
    contents jsonb not null,
    expires_at timestamptz not null,
    primary key (competition_id, id)
);
call isolate('removals');

-- Writes that came with an Idempotency-Key and were carried out. The answer is encrypted with a secret
-- that only the same request yields, so a row holds no name or token that can be read.
create table completed_requests (
    request_hash bytea primary key,
    answer bytea,
    expires_at timestamptz not null
);

-- For asking whose name has been mended since they danced.
create index on audit_log (competition_id) where action in ('person.name_mended', 'school.name_mended');
