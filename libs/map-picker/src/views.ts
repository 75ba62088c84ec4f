import type { Coordinates } from '@agent-panel/domain/core';

export const DUBAI: Coordinates = { latitude: 25.2048, longitude: 55.2708 };

export const ZOOM = { city: 13, street: 15 } as const;
