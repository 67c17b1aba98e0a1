import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import dayjs from 'dayjs';
import {
  Autocomplete, Button, Dialog, DialogActions, DialogContent, DialogTitle, FormControlLabel, Menu, MenuItem, Stack, Switch, TextField,
} from '@mui/material';
import { DataGrid } from '@mui/x-data-grid';
import { DatePicker, LocalizationProvider } from '@mui/x-date-pickers';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { CITIES, COUNTRIES, PEOPLE, TOPICS, note } from './shared.js';

const COLUMNS = [
  { field: 'name', headerName: 'Name', width: 160 },
  { field: 'team', headerName: 'Team', width: 160 },
  { field: 'id', headerName: '', renderCell: ({ row }) => <Button onClick={() => note('row button', row.name)}>Edit</Button> },
];

function Form() {
  const [anchor, setAnchor] = useState(null);
  const [open, setOpen] = useState(false);
  const [title, setTitle] = useState('');
  const command = name => <MenuItem key={name} onClick={() => { note('menu', name); setAnchor(null); }}>{name}</MenuItem>;
  return (
    <Stack spacing={2} sx={{ width: 560 }}>
      <TextField select label="Country" defaultValue="Chile" onChange={event => note('select', event.target.value)}>
        {COUNTRIES.map(name => <MenuItem key={name} value={name}>{name}</MenuItem>)}
      </TextField>
      <Autocomplete options={CITIES} onChange={(_, city) => note('autocomplete', city)} renderInput={props => <TextField {...props} label="City" />} />
      <Autocomplete multiple options={TOPICS} defaultValue={['Art', 'Music']} onChange={(_, topics) => note('multi-select', topics)}
        renderInput={props => <TextField {...props} label="Topics" />} />
      <LocalizationProvider dateAdapter={AdapterDayjs}>
        <DatePicker label="Start date" defaultValue={dayjs('2030-01-10')} onChange={day => note('date picker', day?.format('YYYY-MM-DD'))} />
      </LocalizationProvider>
      <FormControlLabel label="Newsletter" control={<Switch onChange={event => note('switch', event.target.checked)} />} />
      <Stack direction="row">
        <Button aria-haspopup="true" onClick={event => setAnchor(event.currentTarget)}>Actions</Button>
        <Button onClick={() => setOpen(true)}>Rename</Button>
      </Stack>
      <Menu anchorEl={anchor} open={Boolean(anchor)} onClose={() => setAnchor(null)}>{['Duplicate', 'Export'].map(command)}</Menu>
      <Dialog open={open} onClose={() => setOpen(false)}>
        <DialogTitle>Rename the list</DialogTitle>
        <DialogContent><TextField label="New title" margin="dense" onChange={event => setTitle(event.target.value)} /></DialogContent>
        <DialogActions>
          <Button onClick={() => setOpen(false)}>Cancel</Button>
          <Button onClick={() => { note('dialog', title); setOpen(false); }}>Apply</Button>
        </DialogActions>
      </Dialog>
      <DataGrid rows={PEOPLE} columns={COLUMNS} checkboxSelection disableRowSelectionOnClick
        onRowSelectionModelChange={({ ids }) => note('grid', PEOPLE.filter(person => ids.has(person.id)).map(person => person.name))} />
    </Stack>
  );
}

createRoot(document.getElementById('form')).render(<Form />);
