const flipGame = (fronts, backs) => Math.min(...fronts, ...backs);
