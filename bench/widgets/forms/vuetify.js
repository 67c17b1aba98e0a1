import { createApp, reactive } from 'vue/dist/vue.esm-bundler.js';
import 'vuetify/styles';
import { createVuetify } from 'vuetify';
import * as components from 'vuetify/components';
import * as directives from 'vuetify/directives';
import { aliases, mdi } from 'vuetify/iconsets/mdi-svg';

import dayjs from 'dayjs';
import { CITIES, COUNTRIES, PEOPLE, TOPICS, note } from './shared.js';

window.lacks = [];

const COLUMNS = [{ key: 'name', title: 'Name' }, { key: 'team', title: 'Team' }, { key: 'edit', title: '', sortable: false }];

const template = `
  <v-app><v-form style="width:560px">
    <v-select label="Country" v-model="form.country" :items="COUNTRIES" @update:model-value="note('select', $event)" />
    <v-autocomplete label="City" :items="CITIES" @update:model-value="note('autocomplete', $event)" />
    <v-select label="Topics" v-model="form.topics" :items="TOPICS" multiple chips @update:model-value="note('multi-select', $event)" />
    <v-date-input label="Start date" v-model="form.start" @update:model-value="note('date picker', dayjs($event).format('YYYY-MM-DD'))" />
    <v-switch label="Newsletter" @update:model-value="note('switch', $event)" />
    <v-radio-group label="Billing" v-model="form.billing" inline @update:model-value="note('radio group', $event)">
      <v-radio label="Monthly" value="Monthly" /><v-radio label="Yearly" value="Yearly" />
    </v-radio-group>
    <v-slider label="Volume" v-model="form.volume" :max="10" :step="1" @update:model-value="note('slider', $event)" />
    <v-menu>
      <template #activator="{ props }"><v-btn v-bind="props">Actions</v-btn></template>
      <v-list><v-list-item v-for="name in ['Duplicate', 'Export']" :title="name" @click="note('menu', name)" /></v-list>
    </v-menu>
    <v-btn @click="form.open = true">Rename</v-btn>
    <v-dialog v-model="form.open" width="400">
      <v-card title="Rename the list">
        <v-card-text><v-text-field label="New title" v-model="form.title" /></v-card-text>
        <v-card-actions><v-btn @click="note('dialog', form.title); form.open = false">Apply</v-btn></v-card-actions>
      </v-card>
    </v-dialog>
    <v-data-table :headers="COLUMNS" :items="PEOPLE" item-value="name" show-select @update:model-value="note('grid', $event)">
      <template #item.edit="{ item }"><v-btn variant="text" @click="note('row button', item.name)">Edit</v-btn></template>
    </v-data-table>
    <v-tabs v-model="form.tab" @update:model-value="note('tabs', $event)"><v-tab value="Details">Details</v-tab><v-tab value="History">History</v-tab></v-tabs>
  </v-form></v-app>`;

function setup() {
  const form = reactive({
    country: 'Chile', topics: ['Art', 'Music'], start: new Date(2030, 0, 10), billing: 'Monthly', volume: 3, open: false, title: '', tab: 'Details',
  });
  return { form, note, dayjs, CITIES, COLUMNS, COUNTRIES, TOPICS, PEOPLE };
}

const vuetify = createVuetify({ components, directives, icons: { defaultSet: 'mdi', aliases, sets: { mdi } } });
createApp({ template, setup }).use(vuetify).mount('#form');
