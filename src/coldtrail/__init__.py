"""coldtrail"""
