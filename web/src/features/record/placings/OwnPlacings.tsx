import { useState } from 'react';
import { placeName } from '@/domain/competition/places';
import { api, unwrap } from '@/shared/api/client';
import { ConfirmDialog } from '@/shared/form/ConfirmDialog';
import { Button, ButtonLink } from '@/shared/ui/Button';
import { Empty } from '@/shared/ui/States';
import { type OwnRecord, recordChanged, type Result } from '../api';
import { placeOf } from '../words';
import { type Declaration, DeclareDialog } from './DeclareDialog';
import { Placings } from './Placings';
import { Upcoming } from './Upcoming';

const remove = ({ id: resultId }: Result) =>
  unwrap(api.DELETE('/api/v1/record/results/{resultId}', { params: { path: { resultId } } }));

export function OwnPlacings({ record: { results }, upcoming }: OwnRecord) {
  const [declaring, setDeclaring] = useState(false);
  const [previous, setPrevious] = useState<Declaration>();
  const [removing, setRemoving] = useState<Result>();

  return (
    <>
      <Upcoming upcoming={upcoming} />
      {results.length === 0 ? (
        <Empty
          title="Your record starts here"
          action={
            <>
              <ButtonLink to="?tab=claims" variant="primary">
                Claim earlier entries
              </ButtonLink>
              <Button onClick={() => setDeclaring(true)}>Add a result</Button>
            </>
          }
        >
          Register for a competition while signed in, and your placings arrive as they are
          announced. If you have danced before, bring those results in too.
        </Empty>
      ) : (
        <Placings
          results={results}
          aside={
            <Button size="small" variant="quiet" onClick={() => setDeclaring(true)}>
              Add a result
            </Button>
          }
          actionOn={(result) =>
            result.declared && (
              <Button
                size="small"
                variant="quiet"
                aria-label={`Remove ${result.event}`}
                onClick={() => setRemoving(result)}
              >
                Remove
              </Button>
            )
          }
        />
      )}
      {declaring && (
        <DeclareDialog
          previous={previous}
          onDone={(added) => {
            setPrevious(added);
            setDeclaring(false);
          }}
          onClose={() => setDeclaring(false)}
        />
      )}
      {removing && (
        <ConfirmDialog
          title="Remove this result?"
          submitLabel="Remove"
          danger
          write={() => remove(removing)}
          refresh={recordChanged}
          onClose={() => setRemoving(undefined)}
        >
          <p>
            {placeName(placeOf(removing))} in {removing.event} at {removing.competition}. Any points
            that it earned go with it.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}
