import type { Directive } from 'vue';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const membersOf = (group: HTMLElement) => [...group.querySelectorAll<HTMLElement>('[data-rove]')];

/** One stop for Tab: the focused member, else the first that can be picked, else the first. */
function markStop(group: HTMLElement) {
  const members = membersOf(group);
  const stop =
    members.find((member) => member === document.activeElement) ??
    members.find((member) => member.matches('button')) ??
    members[0];
  for (const member of members) {
    const index = member === stop ? '0' : '-1';
    if (member.getAttribute('tabindex') !== index) member.setAttribute('tabindex', index);
  }
}

/** Arrow keys move among the `data-rove` elements of a group, so that a hundred cards are not a hundred Tab stops. */
export const vRoving: Directive<HTMLElement> = {
  mounted(group) {
    markStop(group);
    group.addEventListener('focusin', () => markStop(group));
    group.addEventListener('keydown', (event) => {
      const members = membersOf(group);
      const at = members.indexOf(event.target as HTMLElement);
      const to = event.key === 'Home' ? 0 : event.key === 'End' ? members.length - 1 : at + STEPS[event.key];
      if (at < 0 || Number.isNaN(to) || event.altKey) return;
      event.preventDefault();
      members.at(to % members.length)?.focus();
    });
  },
  updated: markStop,
};
