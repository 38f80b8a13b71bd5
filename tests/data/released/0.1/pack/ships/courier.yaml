patch: true
name: Keepsake courier
