<script setup lang="ts">
import { ArrowLeft, Plug, Trophy } from '@lucide/vue';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { botLabel } from '../../bot-label';
import ChoiceBar from '../../components/ChoiceBar.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import ThinkTime from '../../components/ThinkTime.vue';
import VariantPicker from '../../components/VariantPicker.vue';
import { useEscapeFromForm } from '../../composables/keys';
import { GAME_UIS } from '../../games/lookup';
import { variantNames } from '../../games/variant-names';
import { seconds, t } from '../../i18n';
import { useApp } from '../../stores/app';

const ROLES = ['guest', 'spectator', 'host', 'local'] as const;
const LIMITS = [5000, 10_000, 30_000, 60_000, 300_000];
const PAUSES = [0, 1000, 2500, 4000];

const app = useApp();
const { games } = app.environment;
const dialects = games.flatMap(({ id }) => GAME_UIS[id].dialect ?? []);
const plan = reactive({ ...structuredClone(app.settings.network), variants: app.settings.network.variants ?? [] });
plan.server ||= app.environment.relay;
const game = computed(() => (games.find(({ id }) => id === plan.game) ?? games[0]).id);
const ui = computed(() => GAME_UIS[game.value]);
watch(ui, () => (plan.variants = []));
const secret = ref('');
const connecting = ref(false);
const addresses = shallowRef<string[]>([]);
const hosts = computed(() => plan.role === 'host' || plan.role === 'local');
const isChoosingRules = ref(false);
const ruleNames = computed(() => variantNames(game.value, plan.variants) || t('setup.presets.course'));
const [{ bots }] = games;
if (plan.bot !== null && !bots.includes(plan.bot)) plan.bot = null;

void app.call('ownAddresses', null).then((found = []) => {
  addresses.value = found;
  if (!found.includes(plan.address)) plan.address = found[0] ?? '';
});

async function connect() {
  if (connecting.value) return;
  connecting.value = true;
  await app.call('connect', { plan, secret: secret.value });
  connecting.value = false;
}
useEscapeFromForm(() => (app.networking = false));
</script>

<template>
  <form @submit.prevent="connect">
    <ChoiceBar
      v-model="plan.role"
      :label="t('network.role')"
      :choices="ROLES"
      :name-of="(role) => t(`network.roles.${role}`)"
    />
    <div class="fields">
      <label v-if="plan.role === 'local'">
        <b>{{ t('network.address') }}</b>
        <select v-model="plan.address" class="field">
          <option v-for="address in addresses" :key="address" :value="address">
            {{ t(address.startsWith('127.') ? 'network.onlyHere' : 'network.reachable', { address }) }}
          </option>
        </select>
      </label>
      <label v-else>
        <b>{{ t('network.server') }}</b>
        <input v-model.trim="plan.server" class="field" type="text" required maxlength="200" placeholder="host:port" />
      </label>
      <label>
        <b>{{ t('network.secret') }}</b>
        <input
          v-model.trim="secret"
          class="field"
          type="password"
          maxlength="200"
          :placeholder="t(plan.role === 'local' ? 'network.secretMade' : 'network.secretNotKept')"
        />
      </label>
      <label>
        <b>{{ t('network.room') }}</b>
        <input v-model.trim="plan.room" class="field" type="text" required maxlength="200" />
      </label>
      <label>
        <b>{{ t('network.name') }}</b>
        <input
          v-model.trim="plan.name"
          class="field"
          type="text"
          required
          maxlength="40"
          :placeholder="t('network.nameHint')"
        />
      </label>
      <div v-if="plan.role !== 'spectator'" class="seat">
        <label>
          <b>{{ t('network.player') }}</b>
          <select v-model="plan.bot" class="field">
            <option :value="null">{{ t('seat.person') }}</option>
            <option v-for="bot in bots" :key="bot" :value="bot">
              {{ botLabel(bot) }}
            </option>
          </select>
        </label>
        <ThinkTime v-if="plan.bot !== null" v-model="plan.thinkMs" :label="t('network.time')" />
      </div>
      <label v-else>
        <b>{{ t('network.limit') }}</b>
        <select v-model="plan.limitMs" class="field">
          <option v-for="ms in new Set([...LIMITS, plan.limitMs])" :key="ms" :value="ms">{{ seconds(ms) }}</option>
        </select>
      </label>
      <label v-if="hosts">
        <b>{{ t('setup.game') }}</b>
        <select v-model="plan.game" class="field">
          <option v-for="{ id } in games" :key="id" :value="id">
            {{ t(`${id}.title`) }}
          </option>
        </select>
      </label>
    </div>
    <div v-if="hosts" class="line">
      <p class="clip"><b>{{ t('setup.rules') }}</b> <span class="soft">{{ ruleNames }}</span></p>
      <button type="button" class="button" data-test="variants" @click="isChoosingRules = true">
        {{ t('network.chooseRules') }}
      </button>
    </div>
    <ModalDialog v-if="isChoosingRules" :title="t('setup.rules')" width="36rem" @close="isChoosingRules = false">
      <VariantPicker v-model="plan.variants" :ui />
      <p class="soft only-ours">{{ t('network.onlyOurs') }}</p>
    </ModalDialog>
    <section
      v-for="{ title, form } in hosts && (plan.variants.length > 0 || !ui.dialect) ? [] : dialects"
      :key="title"
      class="peers"
    >
      <h2 class="caption">{{ t(title) }}</h2>
      <div class="line">
        {{ t('network.pause') }}
        <ChoiceBar v-model="plan.pauseMs" :label="t('network.pause')" :choices="PAUSES" :name-of="seconds" />
      </div>
      <component :is="form" v-model="plan.dialect" />
    </section>
    <div class="line">
      <button type="button" class="button quiet" data-test="back" @click="app.networking = false">
        <ArrowLeft aria-hidden="true" />{{ t('back') }}
      </button>
      <button type="button" class="button quiet" data-test="day" @click="app.showForm('day')">
        <Trophy aria-hidden="true" />{{ t('day.title') }}
      </button>
      <button type="submit" class="button primary large" :aria-disabled="connecting">
        <Plug aria-hidden="true" />{{ t(connecting ? 'network.connecting' : hosts ? 'network.open' : 'network.enter') }}
      </button>
    </div>
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex-direction: column;
  gap: var(--s3);
}

.fields {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--s3) var(--s4);

  label {
    display: grid;
    flex: 1;
    gap: 0.15rem;
  }
}

.seat {
  display: flex;
  gap: var(--s2);
  align-items: end;
}

.peers {
  display: grid;
  gap: var(--s1);
  margin-top: auto;
  padding-top: var(--s3);
  border-top: 0.07rem solid var(--edge);
}

.only-ours {
  margin-top: var(--s3);
}
</style>
