export const sessionAccess = {
  'POST /api/auth/signin': 'public',
  'POST /api/auth/refresh': 'public',
  'POST /api/auth/signout': 'public',
};
