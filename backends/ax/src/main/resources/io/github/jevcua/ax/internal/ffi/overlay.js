// Draws over the screen for a moment, and takes no focus and no input. A call to frame() or cursor() is appended.
ObjC.import('Cocoa');

// AppKit measures from the bottom of the primary display.
function flipped(y) {
    return $.NSScreen.screens.objectAtIndex(0).frame.size.height - y;
}

function show(view, x, y, width, height) {
    const ACCESSORY = 1, BORDERLESS = 0, BUFFERED = 2, ABOVE_MENUS = 1000;
    $.NSApplication.sharedApplication.setActivationPolicy(ACCESSORY);
    const window = $.NSWindow.alloc.initWithContentRectStyleMaskBackingDefer(
        $.NSMakeRect(x, flipped(y + height), width, height), BORDERLESS, BUFFERED, false);
    window.contentView = view;
    window.opaque = false;
    window.backgroundColor = $.NSColor.clearColor;
    window.ignoresMouseEvents = true;
    window.level = ABOVE_MENUS;
    window.orderFrontRegardless;
    return window;
}

function pause(millis) {
    $.NSRunLoop.currentRunLoop.runUntilDate($.NSDate.dateWithTimeIntervalSinceNow(millis / 1000));
}

function orangeBox() {
    const CUSTOM_BOX = 4;
    const box = $.NSBox.alloc.init;
    box.boxType = CUSTOM_BOX;
    box.borderWidth = 3;
    box.borderColor = $.NSColor.orangeColor;
    return box;
}

function frame(x, y, width, height) {
    show(orangeBox(), x - 3, y - 3, width + 6, height + 6);
    pause(1500);
}

// A ring. Its times are by the wall clock, so that the start of this process does not make it late.
function cursor(fromX, fromY, toX, toY, start, travel, linger) {
    const RADIUS = 10;
    const ring = orangeBox();
    ring.cornerRadius = RADIUS;
    const window = show(ring, fromX - RADIUS, fromY - RADIUS, 2 * RADIUS, 2 * RADIUS);
    while (Date.now() < start + travel + linger) {
        const done = Math.min(1, (Date.now() - start + 1) / (travel + 1));
        const eased = done * done * (3 - 2 * done);
        window.setFrameOrigin($.NSMakePoint(
            fromX + eased * (toX - fromX) - RADIUS, flipped(fromY + eased * (toY - fromY) + RADIUS)));
        pause(16);
    }
}
