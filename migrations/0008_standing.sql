-- A final's card need not rank a couple that is disqualified, from the event or from that dance.
create or replace view sound_cards with (security_invoker) as
select competition_id, round_id, judge_id, dance_id
from cards c
where version = (
    select max(version) from cards
    where (round_id, judge_id) = (c.round_id, c.judge_id) and dance_id is not distinct from c.dance_id
) and (
    (select recall_size is not null from rounds where id = c.round_id)
    or not exists (
        select from round_entries re
        where round_id = c.round_id and entry_id <> all(c.marks)
          and entry_id <> all(array(select entry_id from scratches where round_id = c.round_id))
          and entry_id <> all(array(
              select (ruling ->> 'entryId')::uuid from rulings
              where round_id = c.round_id and undone_at is null and (
                  ruling -> 'danceIds' @> jsonb_build_array(c.dance_id)
                  or ruling ->> 'kind' = 'disqualification' and coalesce(ruling ->> 'danceId' = c.dance_id::text, true)
              )
          ))
    )
)
union
select competition_id, round_id, (ruling ->> 'judgeId')::uuid, (ruling ->> 'danceId')::uuid from rulings
where undone_at is null and ruling ->> 'kind' = 'droppedCard';

-- A record says "tied for 1st" where it said 1.5.
update released_placings p set result = result || (
    select jsonb_build_object(
        'tied', count(distinct result ->> 'entryId') > 1,
        'placeRank', greatest(1, floor((p.result ->> 'place')::numeric - (greatest(1, count(distinct result ->> 'entryId')) - 1) / 2))
    )
    from released_placings
    where (competition_id, event_id) = (p.competition_id, p.event_id)
      and result @> '{"isFinal": true, "disqualified": false}' and p.result @> '{"isFinal": true, "disqualified": false}'
      and result -> 'place' = p.result -> 'place'
);
