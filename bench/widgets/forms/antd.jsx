import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import dayjs from 'dayjs';
import { AutoComplete, Button, DatePicker, Dropdown, Form, Input, Modal, Select, Space, Switch, Table } from 'antd';
import { CITIES, COUNTRIES, PEOPLE, TOPICS, note } from './shared.js';

const options = names => names.map(value => ({ value }));
const START = { country: 'Chile', topics: ['Art', 'Music'], start: dayjs('2030-01-10') };
const COMMANDS = { items: ['Duplicate', 'Export'].map(key => ({ key, label: key })), onClick: ({ key }) => note('menu', key) };
const COLUMNS = [
  { title: 'Name', dataIndex: 'name', sorter: (a, b) => a.name.localeCompare(b.name) },
  { title: 'Team', dataIndex: 'team' },
  { render: (_, row) => <a onClick={() => note('row button', row.name)}>Edit</a> },
];

function Page() {
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState('');
  return (
    <Form initialValues={START} labelCol={{ span: 5 }} style={{ width: 560 }}>
      <Form.Item label="Country" name="country"><Select options={options(COUNTRIES)} onChange={name => note('select', name)} /></Form.Item>
      <Form.Item label="City" name="city"><AutoComplete options={options(CITIES)} filterOption onSelect={name => note('autocomplete', name)} /></Form.Item>
      <Form.Item label="Topics" name="topics"><Select mode="multiple" options={options(TOPICS)} onChange={names => note('multi-select', names)} /></Form.Item>
      <Form.Item label="Start date" name="start"><DatePicker onChange={(_, text) => note('date picker', text)} /></Form.Item>
      <Form.Item label="Newsletter" name="news"><Switch onChange={on => note('switch', on)} /></Form.Item>
      <Space>
        <Dropdown menu={COMMANDS}><Button>Actions</Button></Dropdown>
        <Button onClick={() => setOpen(true)}>Rename</Button>
      </Space>
      <Modal title="Rename the list" open={open} okText="Apply" onCancel={() => setOpen(false)} onOk={() => { note('dialog', title); setOpen(false); }}>
        <Form.Item label="New title"><Input onChange={event => setTitle(event.target.value)} /></Form.Item>
      </Modal>
      <Table rowKey="id" dataSource={PEOPLE} columns={COLUMNS} rowSelection={{ onChange: (_, rows) => note('grid', rows.map(row => row.name)) }} />
    </Form>
  );
}

createRoot(document.getElementById('form')).render(<Page />);
