import { useDispatch } from 'react-redux';
import { dealsApi, invalidatesTags } from '../deals-api';

/** For an upload, which the store does not see. */
export function useReload(): () => void {
  const dispatch = useDispatch();
  return () => void dispatch(dealsApi.util.invalidateTags(invalidatesTags));
}
