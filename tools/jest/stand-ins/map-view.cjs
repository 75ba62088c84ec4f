// jsdom has no canvas, so the map is tested by the journeys.
exports.MapView = () => null;
