// The conformance form, in AppKit: osascript -l JavaScript conformance-form.js REPORT_FILE
// It keeps its state in REPORT_FILE, as Java properties in UTF-8.
ObjC.import('Cocoa');

const REGULAR = 0, BUFFERED = 2, TITLED = 1, ORDINARY = 1 | 2 | 4 | 8, UTF8 = 4, SHIFT = 1 << 17;
const FRUIT = ['Apple', 'Banana', 'Cherry'].concat(Array.from({ length: 197 }, (_, i) => 'Fruit ' + (i + 4)));
const presses = {}, actions = [], readings = {};
let target, content;

ObjC.registerSubclass({
    name: 'ConformanceTarget',
    methods: {
        'act:': { types: ['void', ['id']], implementation: sender => { actions[Number(sender.tag)](); } },
        'numberOfRowsInTableView:': { types: ['long', ['id']], implementation: () => FRUIT.length },
        'tableView:objectValueForTableColumn:row:': {
            types: ['id', ['id', 'id', 'long']],
            implementation: (table, column, row) => $(FRUIT[Number(row)]),
        },
        'report:': { types: ['void', ['id']], implementation: () => { actions[0](); } },
    },
});

function count(name) {
    presses[name] = (presses[name] || 0) + 1;
}

function wired(control, action) {
    control.tag = actions.push(action) - 1;
    control.target = target;
    control.action = 'act:';
    return control;
}

function place(view, x, y, width, height, label) {
    view.frame = $.NSMakeRect(x, y, width, height);
    if (label) {
        view.setAccessibilityLabel(label);
    }
    content.addSubview(view);
    return view;
}

function button(title, action) {
    return wired($.NSButton.buttonWithTitleTargetAction(title, target, 'act:'), action);
}

function menu(title, itemTitle, action) {
    const made = $.NSMenu.alloc.initWithTitle(title);
    made.addItem(wired($.NSMenuItem.alloc.initWithTitleActionKeyEquivalent(itemTitle, 'act:', ''), action));
    return made;
}

function window(title, width, height, style) {
    const made = $.NSWindow.alloc.initWithContentRectStyleMaskBackingDefer(
        $.NSMakeRect(0, 0, width, height), style, BUFFERED, false);
    made.title = title;
    made.releasedWhenClosed = false;
    made.center;
    return made;
}

function scrolling(view) {
    const area = $.NSScrollView.alloc.init;
    area.documentView = view;
    area.hasVerticalScroller = true;
    return area;
}

function addText() {
    const name = place($.NSTextField.alloc.init, 20, 440, 260, 24, 'Name');
    const password = place($.NSSecureTextField.alloc.init, 20, 405, 260, 24, 'Password');
    password.stringValue = 'correct-horse-battery';
    const notes = $.NSTextView.alloc.initWithFrame($.NSMakeRect(0, 0, 240, 70));
    notes.string = 'first line';
    notes.enabledTextCheckingTypes = 0;
    notes.setAccessibilityLabel('Notes');
    place(scrolling(notes), 20, 320, 260, 70);
    readings.name = () => name.stringValue.js;
    readings.password = () => password.stringValue.js;
    readings.notes = () => notes.string.js;
}

function addChoices() {
    const subscribe = place($.NSButton.checkboxWithTitleTargetAction('Subscribe', target, 'report:'), 20, 285, 200, 22);
    // Radio buttons with one action form a group.
    const small = place($.NSButton.radioButtonWithTitleTargetAction('Small', target, 'report:'), 20, 255, 100, 22);
    const large = place($.NSButton.radioButtonWithTitleTargetAction('Large', target, 'report:'), 130, 255, 100, 22);
    small.state = 1;
    const colour = place($.NSPopUpButton.alloc.init, 20, 215, 160, 26, 'Colour');
    ['Red', 'Green', 'Blue'].forEach(title => colour.addItemWithTitle(title));
    const volume = place($.NSSlider.alloc.init, 20, 180, 200, 24, 'Volume');
    volume.maxValue = 100;
    const copies = place($.NSStepper.alloc.init, 240, 178, 20, 28, 'Copies');
    copies.maxValue = 99;
    readings.subscribe = () => Number(subscribe.state) === 1;
    readings.large = () => Number(large.state) === 1;
    readings.colour = () => colour.titleOfSelectedItem.js;
    readings.volume = () => Math.round(volume.doubleValue);
    readings.copies = () => Math.round(copies.doubleValue);
}

function addViews() {
    const tabs = place($.NSTabView.alloc.init, 310, 340, 290, 125);
    ['General', 'Advanced'].forEach(title => {
        const tab = $.NSTabViewItem.alloc.initWithIdentifier(title);
        tab.label = title;
        tab.view = $.NSTextField.labelWithString(title + ' page');
        tabs.addTabViewItem(tab);
    });
    const table = $.NSTableView.alloc.init;
    const column = $.NSTableColumn.alloc.initWithIdentifier('fruit');
    column.editable = false;
    column.width = 240;
    table.addTableColumn(column);
    table.dataSource = target;
    table.setAccessibilityLabel('Fruit');
    place(scrolling(table), 315, 140, 280, 185);
    readings.tab = () => tabs.selectedTabViewItem.label.js;
    readings.fruit = () => FRUIT[Number(table.selectedRow)] || '';
}

function addButtons(app) {
    const total = place($.NSTextField.labelWithString('Total 0'), 25, 90, 200, 20);
    const counter = button('Count', () => {
        count('count');
        const shift = (Number(app.currentEvent.modifierFlags) & SHIFT) !== 0;
        readings.shift = () => shift;
        total.stringValue = 'Total ' + presses.count;
    });
    counter.menu = menu('Context', 'Flag', () => count('flag'));
    const keep = button('Keep', () => count('keep'));
    const locked = button('Locked', () => count('locked'));
    locked.enabled = false;
    const dialog = window('Question', 240, 80, TITLED);
    const agree = button('Agree', () => {
        count('agreed');
        app.stopModal;
        dialog.orderOut(target);
    });
    agree.frame = $.NSMakeRect(70, 24, 100, 32);
    agree.keyEquivalent = '\r';
    dialog.contentView.addSubview(agree);
    const relabel = button('Relabel', () => { keep.title = 'Discard'; });
    const isHovered = view => $.NSPointInRect(view.window.mouseLocationOutsideOfEventStream, view.frame);
    readings.hovered = () => [counter, relabel].filter(isHovered).map(view => view.title.js).join('');
    [counter, keep, relabel, locked, button('Ask', () => app.runModalForWindow(dialog))]
        .forEach((view, i) => place(view, 20 + 115 * i, 40, 105, 32));
}

function addMenus(app) {
    // Command+A is a menu's shortcut, not the field's own.
    const edit = $.NSMenu.alloc.initWithTitle('Edit');
    edit.addItemWithTitleActionKeyEquivalent('Select All', 'selectAll:', 'a');
    const bar = $.NSMenu.alloc.init;
    [menu('Form', 'Quit', () => app.terminate(target)), edit, menu('Tools', 'Mark', () => count('mark'))].forEach(submenu => {
        const title = $.NSMenuItem.alloc.init;
        title.title = submenu.title;
        title.submenu = submenu;
        bar.addItem(title);
    });
    app.mainMenu = bar;
}

function state() {
    const escaped = value => String(value).replace(/\\/g, '\\\\').replace(/\n/g, '\\n').replace(/\r/g, '\\r').replace(/^\s/, '\\$&');
    return Object.entries(readings).map(([name, read]) => [name, read()]).concat(Object.entries(presses))
        .map(([name, value]) => name + '=' + escaped(value) + '\n').join('');
}

function run(argv) {
    const app = $.NSApplication.sharedApplication;
    app.setActivationPolicy(REGULAR);
    target = $.ConformanceTarget.alloc.init;
    let written = '';
    actions.push(() => {
        const now = state();
        if (now !== written) {
            written = now;
            $(now).writeToFileAtomicallyEncodingError(argv[0], true, UTF8, null);
        }
    });
    const form = window('Conformance form', 620, 485, ORDINARY);
    content = form.contentView;
    addText();
    addChoices();
    addViews();
    addButtons(app);
    addMenus(app);
    const timer = $.NSTimer.timerWithTimeIntervalTargetSelectorUserInfoRepeats(0.05, target, 'report:', $(), true);
    $.NSRunLoop.currentRunLoop.addTimerForMode(timer, $.NSRunLoopCommonModes);
    form.makeKeyAndOrderFront(target);
    app.activateIgnoringOtherApps(true);
    app.run;
}
