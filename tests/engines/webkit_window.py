#!/usr/bin/python3
"""A phone-sized WebKit browser for WebKitWebDriver, with its profile in the folder given.

WebKit's own MiniBrowser keeps nothing on disk under automation, and is no narrower than 447 px.
This runs on the system's Python, which has the bindings.
"""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402 (the versions must be chosen first)

Gtk.Settings.get_default().props.gtk_enable_animations = False  # Slow with no graphics card.
profile = sys.argv[1]
data = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=profile)
context = WebKit2.WebContext(website_data_manager=data)
context.get_cookie_manager().set_persistent_storage(
    f"{profile}/cookies", WebKit2.CookiePersistentStorage.SQLITE
)


def open_window(_session):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    window = Gtk.Window(child=view, default_width=390, default_height=844)
    view.connect("close", lambda _: window.destroy())
    window.show_all()
    return view


def begin(_context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("phone")
    session.set_application_info(about)
    session.connect("create-web-view", open_window)
    session.connect("will-close", lambda _: Gtk.main_quit())


context.set_automation_allowed(True)
context.connect("automation-started", begin)
Gtk.main()
