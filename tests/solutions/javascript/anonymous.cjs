// expect: wrong problem=can-win entry=exports@2
module.exports = (s) => s.includes("++");
