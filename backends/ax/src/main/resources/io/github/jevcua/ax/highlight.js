// Draws a frame for a moment. It takes no focus and no input. The call to frame() is appended.
ObjC.import('Cocoa');

function frame(x, y, width, height) {
    const ACCESSORY = 1, BORDERLESS = 0, BUFFERED = 2, CUSTOM_BOX = 4, ABOVE_MENUS = 1000;
    $.NSApplication.sharedApplication.setActivationPolicy(ACCESSORY);
    // AppKit measures from the bottom of the primary display.
    const bottom = $.NSScreen.screens.objectAtIndex(0).frame.size.height - y - height;
    const window = $.NSWindow.alloc.initWithContentRectStyleMaskBackingDefer(
        $.NSMakeRect(x - 3, bottom - 3, width + 6, height + 6), BORDERLESS, BUFFERED, false);
    const box = $.NSBox.alloc.init;
    box.boxType = CUSTOM_BOX;
    box.borderWidth = 3;
    box.borderColor = $.NSColor.orangeColor;
    window.contentView = box;
    window.opaque = false;
    window.backgroundColor = $.NSColor.clearColor;
    window.ignoresMouseEvents = true;
    window.level = ABOVE_MENUS;
    window.orderFrontRegardless;
    $.NSRunLoop.currentRunLoop.runUntilDate($.NSDate.dateWithTimeIntervalSinceNow(1.5));
}
