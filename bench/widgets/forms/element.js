import { createApp, reactive } from 'vue/dist/vue.esm-bundler.js';
import ElementPlus from 'element-plus';
import 'element-plus/dist/index.css';
import { CITIES, COUNTRIES, PEOPLE, TOPICS, note } from './shared.js';

window.lacks = [];

const template = `
  <el-form label-width="100px" style="width:560px">
    <el-form-item label="Country">
      <el-select v-model="form.country" @change="note('select', $event)"><el-option v-for="name in COUNTRIES" :value="name" /></el-select>
    </el-form-item>
    <el-form-item label="City">
      <el-autocomplete v-model="form.city" :fetch-suggestions="suggest" @select="note('autocomplete', $event.value)" />
    </el-form-item>
    <el-form-item label="Topics">
      <el-select v-model="form.topics" multiple @change="note('multi-select', $event)"><el-option v-for="name in TOPICS" :value="name" /></el-select>
    </el-form-item>
    <el-form-item label="Start date"><el-date-picker v-model="form.start" value-format="YYYY-MM-DD" @change="note('date picker', $event)" /></el-form-item>
    <el-form-item label="Newsletter"><el-switch v-model="form.news" @change="note('switch', $event)" /></el-form-item>
    <el-form-item label="Billing">
      <el-radio-group v-model="form.billing" @change="note('radio group', $event)">
        <el-radio value="Monthly">Monthly</el-radio><el-radio value="Yearly">Yearly</el-radio>
      </el-radio-group>
    </el-form-item>
    <el-form-item label="Volume"><el-slider v-model="form.volume" :max="10" @change="note('slider', $event)" /></el-form-item>
    <el-dropdown @command="note('menu', $event)">
      <el-button>Actions</el-button>
      <template #dropdown>
        <el-dropdown-menu><el-dropdown-item v-for="name in ['Duplicate', 'Export']" :command="name">{{ name }}</el-dropdown-item></el-dropdown-menu>
      </template>
    </el-dropdown>
    <el-button @click="form.open = true">Rename</el-button>
    <el-dialog v-model="form.open" title="Rename the list">
      <el-form-item label="New title"><el-input v-model="form.title" /></el-form-item>
      <template #footer><el-button @click="note('dialog', form.title); form.open = false">Apply</el-button></template>
    </el-dialog>
    <el-table :data="PEOPLE" @selection-change="note('grid', $event.map(row => row.name))">
      <el-table-column type="selection" /><el-table-column prop="name" label="Name" sortable /><el-table-column prop="team" label="Team" />
      <el-table-column><template #default="{ row }"><el-button link @click="note('row button', row.name)">Edit</el-button></template></el-table-column>
    </el-table>
    <el-tabs v-model="form.tab" @tab-change="note('tabs', $event)">
      <el-tab-pane label="Details" name="Details">Three members</el-tab-pane><el-tab-pane label="History" name="History">No changes</el-tab-pane>
    </el-tabs>
  </el-form>`;

function setup() {
  const form = reactive({
    country: 'Chile', city: '', topics: ['Art', 'Music'], start: '2030-01-10', news: false, billing: 'Monthly', volume: 3, open: false, title: '', tab: 'Details',
  });
  const suggest = (typed, offer) => offer(CITIES.filter(city => city.startsWith(typed)).map(value => ({ value })));
  return { form, suggest, note, COUNTRIES, TOPICS, PEOPLE };
}

createApp({ template, setup }).use(ElementPlus).mount('#form');
