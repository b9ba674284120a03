// What the oldest supported browsers lack, by MDN's compatibility data.
import data from '@mdn/browser-compat-data';

const OLDEST = { chrome: 94, safari: 15.4 };

function isNewer({ __compat }) {
  return Object.entries(OLDEST).some(([browser, oldest]) =>
    [__compat.support[browser]]
      .flat()
      .filter(({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags)
      .every(({ version_added }) => !version_added || parseFloat(version_added.replace('≤', '')) > oldest),
  );
}

const featuresOf = (group) =>
  Object.entries(group).filter(([name, feature]) => name !== '__compat' && feature.__compat);

/** Lists the newer features as paths from the global object. Members come before their owner, to be deleted first. */
const pathsIn = (group, pathsOfMember) =>
  featuresOf(group).flatMap(([owner, feature]) => [
    ...featuresOf(feature).flatMap(([name, member]) => (isNewer(member) ? pathsOfMember(owner, name) : [])),
    ...(isNewer(feature) ? [[owner]] : []),
  ]);

export const NEWER_BUILT_INS = [
  // The data does not say which members of JavaScript's built-ins are static, so list both paths.
  ...pathsIn(data.javascript.builtins, (owner, name) => [
    [owner, name],
    [owner, 'prototype', name],
  ]),
  ...pathsIn(data.api, (owner, name) => {
    if (owner === 'Window') return [[name]];
    return name.endsWith('_static') ? [[owner, name.replace('_static', '')]] : [[owner, 'prototype', name]];
  }),
];

export const NEWER_CSS_PROPERTIES = featuresOf(data.css.properties)
  .filter(([, feature]) => isNewer(feature))
  .map(([name]) => name);
